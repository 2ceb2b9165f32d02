"""The sandbox by itself, under small limits. Layouts and chapters have tests of their own configurations."""

import operator
from dataclasses import replace

import pytest
from jinja2 import DictLoader
from jinja2.tests import TESTS

from deckforge.findings.finding import BadValue
from deckforge.templating.meter import Limits, Meter, Supplied, spend
from deckforge.templating.sandbox import COMMON_FILTERS, COMMON_OPERATORS, Sandbox
from deckforge.templating.values import Absent, as_text

LIMITS = Limits(steps=1000, characters=100, number=10**30, turns=100, hint="do less")


def compiled(source, limits=LIMITS):
    sandbox = Sandbox(
        limits,
        filters=COMMON_FILTERS | {"join": lambda items: "".join(map(as_text, items))},
        tests=TESTS,
        operators={**COMMON_OPERATORS, "%": operator.mod},
        output=as_text,
        undefined=Absent,
        loader=DictLoader({"busy": "{% for a in range(60) %}{{ '' }}{% endfor %}"}),
    )
    return sandbox.from_string(source)


def rendered(source, limits=LIMITS, **values):
    return Meter(limits).run(compiled(source, limits).render, values)


def steps_of(source, limits=LIMITS, **values):
    (meter := Meter(limits)).run(compiled(source, limits).render, values)
    return meter.steps


@pytest.mark.parametrize(
    ("source", "refusal"),
    [
        ("{{ 'x' * 101 }}", "makes more than 100 characters"),
        ("{% set a = 'x' * 60 %}{% set b = a ~ a %}", "makes more than 100 characters"),
        ("{% set a = 'x' * 60 %}{% set b = [a, a] %}", "makes more than 100 characters"),
        ("{% for a in range(60) %}xx{% endfor %}", "makes more than 100 characters"),
        ("{% for a in range(60) %}{{ 'xx' }}{% endfor %}", "makes more than 100 characters"),
        ("{{ 10 ** 30 + 1 }}", "makes a number of more than 30 digits"),
        ("{{ 1 ** 101 }}", "raises a number to a power above 100"),
        ("{{ range(101) }}", "counts more than 100 numbers"),
        (
            "{% for a in range(15) %}{% for b in range(15) %}{% endfor %}{% endfor %}",
            "loops more than 100 times",
        ),
        ("{% for a in range(20) if a in hundred %}{% endfor %}", "takes more than 1,000 steps"),
        ("{% for a in range(20) if a is in hundred %}{% endfor %}", "takes more than 1,000 steps"),
        ("{% for a in range(20) if hundred | max %}{% endfor %}", "takes more than 1,000 steps"),
        (
            "{% macro m(n) %}{{ n and m(n - 1) and m(n - 1) }}{% endmacro %}{{ m(9) }}",
            "takes more than 1,000 steps",
        ),
        ("{% include 'busy' %}{% include 'busy' %}", "loops more than 100 times"),
    ],
)
def test_too_much_is_refused(source, refusal):
    with pytest.raises(BadValue) as raised:
        rendered(source, hundred=list(range(100)))
    fault = raised.value
    assert (fault.code, fault.message, fault.hint) == (
        "limit",
        f"this {refusal}, which is the limit",
        "do less",
    )


def test_the_limit_itself_is_allowed():
    assert rendered("{{ 'x' * 99 }}{{ (10 ** 30) % 7 }}") == "x" * 99 + "1"


@pytest.mark.parametrize("refund", ["-5000", "'nan' | float"])
def test_a_template_cannot_pay_itself_back(refund):
    with pytest.raises(BadValue, match="steps"):
        rendered("{{ [" + refund + "] | map('_spend') }}{{ many | max }}", many=[1] * 1001)


def test_a_supplied_value_costs_no_more_for_what_it_holds():
    def cost(value, limits=LIMITS):
        return steps_of("{{ value | length }}", limits, value=value)

    assert cost(Supplied(a=[1] * 500)) == cost(Supplied())
    assert cost([[1] * 500]) == cost([]) + 501
    assert cost([[1] * 500], replace(LIMITS, shallow=(list,))) == cost([]) + 1


def test_work_inside_a_template_is_charged_to_its_own_meter():
    """As when a chapter shows a card, whose layout then runs."""
    inner, source = Meter(LIMITS), "{{ work() or '' }}{{ range(50) }}"
    assert steps_of(source, work=lambda: inner.run(spend, 900)) == steps_of(source, work=lambda: None)
    assert inner.steps == 900


def test_python_is_out_of_reach():
    assert rendered("[{{ ''.__class__ }}{{ range.__globals__ }}{{ ''['format'] }}{{ lipsum }}]") == "[]"
