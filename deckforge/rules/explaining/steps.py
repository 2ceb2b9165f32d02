"""Words steps and abilities, with those inside them indented."""

import re
from collections.abc import Sequence

from deckforge.engine.language import Passage
from deckforge.rules.explaining.actions import action_in_words, amount_of
from deckforge.rules.explaining.counter_groups import with_cases_joined
from deckforge.rules.explaining.events import event_in_words
from deckforge.rules.explaining.groups import first_player
from deckforge.rules.explaining.modifiers import modifier_in_words
from deckforge.rules.explaining.naming import UNWORDED, Phrasing, capitalised, noun_of, uses_in
from deckforge.rules.explaining.quantities import chosen_in_words
from deckforge.rules.parsing.english import past, with_s
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import (
    Ability,
    Affect,
    AtOnce,
    Attempt,
    Begin,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    ForEach,
    IfElse,
    Instruction,
    Let,
    Modifier,
    MoveCard,
    Obligation,
    PaidAbility,
    Perform,
    Prohibition,
    Repeat,
    Sentence,
    Show,
    StandingRule,
    Steps,
    Trigger,
    Unperformed,
    UseAbility,
)
from deckforge.rules.tree.values import (
    ONE,
    TRUE,
    YOU,
    ZERO,
    Alone,
    AnyOf,
    Constant,
    FirstOf,
    IsPile,
    IsPlayer,
    Joined,
    LocationOf,
    Named,
    Value,
    all_of,
    names_in,
)

_UNTIL = {
    "": "always",
    "turn": "for the rest of this turn",
    "round": "for the rest of this round",
    "game": "for the rest of the game",
    "used": "the next time only",
    "used or turn": "the next time only, if that is in this turn",
    "start of turn": "until {} starts",
    "end of turn": "until {} ends",
}


def steps_in_words(say: Phrasing, steps: Steps) -> list[Passage]:
    passages: list[Passage] = []
    steps = with_cases_joined(steps)
    for index, step in enumerate(steps):
        passages += _let(say, step, steps[index + 1 :]) if isinstance(step, Let) else _step(say, step)
    return passages


def ability_in_words(say: Phrasing, ability: Ability) -> Passage:
    match ability := with_cases_joined(ability):
        case Trigger(occasion, event, test, body, is_before):
            text = event_in_words(say, occasion, event, test, "would" if is_before else "")
            return _heading(f"when {text}, first" if is_before else f"when {text}", steps_in_words(say, body))
        case Modifier():
            return _line(modifier_in_words(say, ability))
        case Prohibition(occasion, event, test):
            text = event_in_words(say, occasion, event, test, "cannot")
            return _line(re.sub("^a player cannot ", "no player can ", text))
        case Obligation(occasion, event, test, _, wanted):
            text = event_in_words(say, occasion, event, all_of(test, wanted), "must")
            return _line(f"{text}, whenever that is one of the choices")
        case PaidAbility(body):
            return _heading("an ability, for when the rules let you use one", steps_in_words(say, body))
        case StandingRule(body):
            return _heading("at all times", steps_in_words(say, body))
    return _line(UNWORDED)


def _line(text: str) -> Passage:
    return Passage(f"{capitalised(text)}.")


def _heading(text: str, under: Sequence[Passage]) -> Passage:
    return Passage(f"{capitalised(text)}:", under or [Passage("Nothing happens.")])


def _step(say: Phrasing, step: Instruction) -> list[Passage]:
    match step:
        case Sentence(body) | Affect(_, body) | Attempt(_, body):
            return steps_in_words(say, body)
        case Unperformed():
            return []
        case IfElse() if deed := _unless_gone(step):
            return [_line(f"{action_in_words(say, deed)}, if it is still in play")]
        case IfElse(test, body, otherwise):
            branches = [_heading(f"if {say.test(test)}", steps_in_words(say, body))]
            return (
                [*branches, _heading("otherwise", steps_in_words(say, otherwise))] if otherwise else branches
            )
        case ForEach():
            return _for_each(say, step)
        case Choose():
            return _choose(say, step)
        case AtOnce(member, group, body):
            text = f"{say.group(group).each()} chooses in secret, and only then is it done for each"
            say.names[member] = "that player"
            return [_heading(text, steps_in_words(say, body))]
        case Repeat():
            return [_repeat(say, step)]
        case ChooseOne():
            return [_choose_one(say, step)]
        case Cost(body):
            return _cost(say, body)
        case Begin(ability, until, who, card):
            text = _UNTIL[until].format(say.part_of(who, "next turn"))
            if until == "game" and card != ZERO:
                text = f"until {say.value(card)} leaves play"
            return [_heading(text, [ability_in_words(say, ability)])]
    text = action_in_words(say, step)
    if isinstance(step, Show) and isinstance(step.group, Named):
        _name_group(say, step.group, "looked-at" if step.to else "revealed")
    return [_line(text)] if text else []


def _let(say: Phrasing, step: Let, later: Steps) -> list[Passage]:
    """A value is spelt out where it is used, unless the game could change before then."""
    name, value = step.name, step.value
    next_step = next((each for each in later if not isinstance(each, Let)), None)
    match value:
        case Joined(()):
            return []
        case Joined((same, added)) if same == name:
            return [_line(f"count {say.value(added)} among {say.value(name)}")]
        case FirstOf(Named() as results) if results not in say.groups:
            say.names[name] = say.name_of(results).replace(" lot of", "").removesuffix("s")
            return []
    if say.uses[name] == 1:
        return []
    is_used_at_once = name in names_in(next_step) and not _is_used_in_time(name, next_step)
    if name.is_group and is_used_at_once:
        say.groups[name] = value
        return []
    text = say.value(value)
    if not name.is_group and say.uses[name] == 2 and is_used_at_once:
        say.names[name] = text
        return []
    is_label_clear = name.is_group or name.label.startswith("the ")
    noun = "place" if isinstance(value, LocationOf) else noun_of(name)
    called = say.call(name, say.name_of(name) if is_label_clear else f"that {noun}")
    return [_line(f'note {text}, and call this "{called}"')]


def _is_used_in_time(name: Named, step: Instruction | None) -> bool:
    """By a loop's test, or by what lasts: these see the game change."""
    watching = [
        each.test if isinstance(each, Repeat) else each
        for each in walk(step)
        if isinstance(each, Repeat | Begin)
    ]
    return name in names_in(tuple(watching))


def _name_group(say: Phrasing, group: Named, adjective: str) -> None:
    """Once it has been described, it is called by what was done to it."""
    if group in say.groups:
        described = say.group(say.groups.pop(group))
        if say.uses[group] > 2:
            say.call(
                group, f"the {adjective} {noun_of(group) if described.is_one else with_s(noun_of(group))}"
            )


def _unless_gone(branch: IfElse) -> Perform | None:
    """The one deed in it, if all that it asks is whether the deed's card is in play."""
    match branch:
        case IfElse(
            IsPile(LocationOf(card), zone, None) | AnyOf((IsPile(LocationOf(card), zone, None), IsPlayer())),
            (Perform() as deed,),
            (),
        ) if zone.is_in_play and card in (deed.first, deed.second):
            return deed
    return None


def _only_action(member: Named, body: Steps) -> Instruction | None:
    """The body's one step, if it can be said of a whole description: "Discard each card in your hand"."""
    match body:
        case (Sentence(inner) | Affect(_, inner),):
            return _only_action(member, inner)
        case (IfElse() as branch,) if deed := _unless_gone(branch):
            return _only_action(member, (deed,))
        case (Perform() | MoveCard() | Show() | ChangeCounter() | UseAbility() as step,):
            return step if uses_in(step)[member] == 1 else None
    return None


def _adjective(member: Named, body: Steps, usual: str) -> str:
    match _only_action(member, body):
        case Perform(word, first=first) if first == member and word.pattern == "{verb} {first}":
            return past(word.verb)
        case MoveCard():
            return "moved"
        case Show(to=to):
            return "looked-at" if to else "revealed"
    return usual


def _name_member(say: Phrasing, member: Named, step: Instruction, name: str) -> None:
    if say.uses[member] > uses_in(step)[member] + _uses_in_group(say, member, step):
        say.call(member, name)


def _uses_in_group(say: Phrasing, member: Named, step: Instruction) -> int:
    group = step.group if isinstance(step, ForEach) else None
    return uses_in(say.groups.get(group))[member] if isinstance(group, Named) else 0


def _for_each(say: Phrasing, step: ForEach) -> list[Passage]:
    member, group, body = step.member, step.group, step.body
    if isinstance(group, Alone):
        say.names[member] = say.value(group.member)
        return steps_in_words(say, body)
    described, first = say.members(group, member), first_player(say, group)
    adjective = _adjective(member, body, "same")
    if first is None and _only_action(member, body):
        with say.calling(member, described.each()):
            passages = steps_in_words(say, body)
        _name_member(say, member, step, f"the {adjective} {noun_of(member)}")
    else:
        heading = f"with {described.name}" if described.is_one else f"for {described.each()}"
        if first is not None:
            heading += ", in turn order" if first == YOU else f", in turn order from {say.value(first)}"
        say.call(member, f"that {'player' if described.noun == 'opponent' else described.noun}")
        passages = [_heading(heading, steps_in_words(say, body))]
        say.release(member)
    if isinstance(group, Named):
        _name_group(say, group, adjective)
    return passages


def _choose(say: Phrasing, step: Choose) -> list[Passage]:
    member, body, is_one = step.member, step.body, step.most == ONE
    adjective, noun, among = _adjective(member, body, "chosen"), noun_of(member), chosen_in_words(say, step)
    is_needed_later = say.uses[member] > uses_in(step)[member]
    is_one_action = member.sort in ("card", "target") and _only_action(member, body) is not None
    if is_one_action:
        say.names[member] = among if step.by == "name" else "it"
    else:
        say.call(
            member, f"the chosen {noun}" if step.by == "choice" else f"that {say.group(step.group).noun}"
        )
    passages = steps_in_words(say, body)
    if is_one_action:
        say.names[member] = ""
    if not is_needed_later:
        say.release(member)
    elif is_one_action:
        say.call(member, f"the {adjective} {noun}")
    if say.uses[step.picked] > 1:
        say.call(step.picked, f"the {adjective} {noun if is_one else with_s(noun)}")
    if is_one_action and step.by == "name":
        return passages
    text = {
        "choice": say.does(step.chooser, "choose", among + _secrecy(step)),
        "chance": f"pick {among}, at random",
        "name": f"find {among}",
    }[step.by]
    if not passages:
        return [_line(text)]
    return [_heading(text if is_one else f"{text}, one at a time, and for each", passages)]


def _secrecy(step: Choose | ChooseOne) -> str:
    return ", in secret" if step.is_secret else ""


def _repeat(say: Phrasing, step: Repeat) -> Passage:
    match step.times, step.body:
        case Constant(number), (Perform(word) as only,) if word.is_counted and step.test == TRUE:
            start, _, unit = action_in_words(say, only).rpartition(" a ")
            return _line(f"{start} {number} {with_s(unit)}, one at a time")
        case Constant(number), _:
            text = f"do this {number} times"
        case Value() as times, _:
            text = f"do this as many times as {say.value(times)}"
        case _:
            text = "repeat this"
    if step.test != TRUE:
        text += f" for as long as {say.test(step.test)}"
    elif step.times is None:
        text += " until it does nothing"
    return _heading(text, steps_in_words(say, step.body))


def _choose_one(say: Phrasing, step: ChooseOne) -> Passage:
    if step.is_optional and len(step.alternatives) == 1:
        return _heading(
            f"{say.value(step.chooser)} may do this", steps_in_words(say, step.alternatives[0].body)
        )
    what = "one of these, or none" if step.is_optional else "one of these"
    text = say.does(step.chooser, "choose", what + _secrecy(step))
    return _heading(
        text, [_heading(f'"{each.label}"', steps_in_words(say, each.body)) for each in step.alternatives]
    )


def _cost(say: Phrasing, body: Steps) -> list[Passage]:
    inside = _payments(say, body)
    return [_heading("as a cost, which must be paid in full before going on", inside)] if inside else []


def _payments(say: Phrasing, body: Steps) -> list[Passage]:
    passages = []
    for index, step in enumerate(body):
        match step:
            case Cost(inner):
                passages += _payments(say, inner)
            case ChangeCounter(counter, Value() as owner, "lose", amount) if counter.use == "counter":
                passages.append(_line(say.does(owner, "pay", amount_of(say, amount, counter))))
            case Let():
                passages += _let(say, step, body[index + 1 :])
            case _:
                passages += _step(say, step)
    return passages
