"""Words a lasting change to the fields of some cards."""

from deckforge.rules.explaining.description import Description
from deckforge.rules.explaining.naming import Phrasing
from deckforge.rules.explaining.narrowing import narrowed, parts_of
from deckforge.rules.explaining.values import opposite
from deckforge.rules.parsing.english import with_article
from deckforge.rules.tree.steps import (
    Modifier,
)
from deckforge.rules.tree.values import (
    Comparison,
    Constant,
    all_of,
    names_in,
)


def modifier_in_words(say: Phrasing, rule: Modifier) -> str:
    tests = parts_of(rule.test)
    known = next(
        (
            each
            for each in tests
            if isinstance(each, Comparison) and (each.operator, each.left) == ("==", rule.card)
        ),
        None,
    )
    own = [each for each in tests if rule.card in names_in(each) and not known]
    others = [each for each in tests if each not in own and each != known]
    subject = (
        say.value(known.right) if known else narrowed(say, Description(), rule.card, all_of(*own)).each()
    )
    with say.calling(rule.card, "it"):
        change = _change_of_field(say, rule)
        return f"{subject} {change}" + (f", for as long as {say.test(all_of(*others))}" if others else "")


def _change_of_field(say: Phrasing, rule: Modifier) -> str:
    name, less = rule.field.name, opposite(rule.amount)
    if rule.field.is_keyword and isinstance(rule.amount, Constant) and rule.amount.number < 2:
        return f"{'has' if rule.amount.number > 0 else 'lacks'} {name}"
    if name == "worth" and not any(rule.field.values):
        return f"is worth {say.value(rule.amount)}"
    if rule.is_set:
        return f"has {with_article(name)} of {say.value(rule.amount)}"
    return f"has its {name} {'lowered' if less else 'raised'} by {say.value(less or rule.amount)}"
