"""The functions of a game's parts, its cards' texts, its abilities and its fields."""

from collections.abc import Sequence
from typing import Any

from deckforge.rules.compiling.at_once import without_at_once
from deckforge.rules.compiling.choices import ChoiceWriter
from deckforge.rules.compiling.feasibility import Feasibility
from deckforge.rules.compiling.function_text import FunctionText
from deckforge.rules.compiling.names import event_names, given_to, pruned
from deckforge.rules.compiling.survey import topic_of
from deckforge.rules.compiling.unit import Unit, name_of
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.parts import CardField, Citation
from deckforge.rules.tree.steps import (
    Ability,
    Modifier,
    Obligation,
    PaidAbility,
    Prohibition,
    StandingRule,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import THIS, YOU, ZERO, Filtered, LocationOf, Named, Value

_CHARACTERS_A_STEP = 200


def returning(unit: Unit, name: str, parameters: Sequence[Named], value: str, test: str = "") -> FunctionText:
    """A function that never waits. Where the test fails, it gives None."""
    out = FunctionText(unit, name, [name_of(each) for each in parameters])
    if work := len(value + test) // _CHARACTERS_A_STEP:
        out.charge(work)
    out.line_if(test, f"return {value}")
    return out


def write_steps(unit: Unit, name: str, steps: Steps, part: str = "") -> FunctionText:
    """Those of a card's text, or of a part of the game."""
    steps, use = pruned(without_at_once(steps, unit))
    writer = ChoiceWriter(unit, name, (YOU, THIS), use)
    writer.can_be_cut_short = part in ("turn", "round") and unit.usage.cuts_short
    writer.whole(steps)
    return writer.out


def write_needs(unit: Unit, name: str, opening: Steps) -> FunctionText:
    return returning(unit, name, (YOU, THIS), Feasibility(unit).possible(opening))


def write_value(unit: Unit, name: str, value: Value) -> FunctionText:
    return returning(unit, name, (YOU,), Feasibility(unit)(value))


def write_test(
    unit: Unit, name: str, ability: Ability, captured: tuple[Named, ...], citation: Citation
) -> FunctionText:
    """A modifier's gives its amount, and an obligation's the options that it wants."""
    code, parameters = Feasibility(unit), (YOU, THIS, *given_to(ability), *captured)
    with unit.within(citation):
        match ability:
            case Modifier(test=test, amount=amount):
                return returning(unit, name, parameters, code(amount), code(test))
            case Obligation(particulars=event, test=test):
                options = unit.new_name(is_group=True)
                parameters = (YOU, THIS, *event_names(event)[:4], options, *captured)
                return returning(unit, name, parameters, code(_wanted(ability, options)), code(test))
            case Trigger(test=test) | Prohibition(test=test):
                return returning(unit, name, parameters, code(test))
            case PaidAbility(body):
                return returning(unit, name, parameters, code.usable(body))
    return returning(unit, name, parameters, "True")


def write_body(
    unit: Unit,
    name: str,
    ability: Trigger | PaidAbility | StandingRule,
    captured: tuple[Named, ...],
    citation: Citation,
) -> FunctionText:
    steps, use = pruned(without_at_once(ability.body, unit))
    writer = ChoiceWriter(unit, name, (YOU, THIS, *given_to(ability), *captured), use)
    is_replacement = isinstance(ability, Trigger) and ability.is_before
    writer.settles = not (is_replacement or isinstance(ability, StandingRule))
    with unit.within(citation):
        writer.whole(steps)
    return writer.out


def write_narrow(unit: Unit, name: str, topic: Any) -> FunctionText:
    """Narrows options by the obligations. The game's own run at most moves, so they are written out."""
    code, options = Feasibility(unit), unit.new_name(is_group=True)
    event = (YOU, *(unit.new_name("target") for _ in range(3)))
    left, given = name_of(options), ", ".join(map(name_of, event))
    out = FunctionText(unit, name, [left, "offer", *map(name_of, event)])
    for own in unit.numbering.tree.always:
        if isinstance(rule := own.ability, Obligation) and topic_of(rule) == topic:
            names = {THIS: ZERO, **dict(zip(event_names(rule.particulars), event, strict=False))}
            others = {old: new for old, new in names.items() if old != rule.choice}
            with out.under(f"if {code(substituted(rule.test, names))}"):
                out.line(f"wanted = {code(substituted(_wanted(rule, options), others))}")
                with out.under("if wanted"):
                    out.line(
                        f"if S.watcher: S.watcher.narrowed(offer, {left}, wanted, {unit.cited(own.citation)})"
                    )
                    out.line(f"{left} = wanted")
    if topic in unit.usage.card_topics:
        out.line(f"{left} = S.narrowed({unit.topic(topic)}, {left}, offer, ({given}))")
    out.line(f"return {left}")
    return out


def write_field(unit: Unit, name: str, field: CardField) -> FunctionText:
    """Changes cannot take a field below 0, or below what is printed if that is less. Worth has no floor."""
    card = unit.new_name("card")
    value = printed = f"{unit.printed(field)}[{name_of(card)}]"
    if ("field", field) in unit.usage.topics:
        value = f"S.modified({unit.topic(('field', field))}, {name_of(card)}, {printed})"
    value += f" + C[{unit.numbering.counter(field.bonus)} + {name_of(card)}]"
    least = f"min(0, {printed})" if min(field.values, default=0) < 0 else "0"
    return returning(unit, name, (card,), value if field.name == "worth" else f"max({least}, {value})")


def _wanted(rule: Obligation, options: Named) -> Value:
    return Filtered(
        options, rule.choice, substituted(rule.wanted, {rule.particulars.origin: LocationOf(rule.choice)})
    )
