"""Reads what goes on being true: bonuses, costs, what cannot be done, and what must be."""

from deckforge.rules.meaning import amounts, events
from deckforge.rules.meaning.binding import each_of, single
from deckforge.rules.meaning.counter_actions import field_changes
from deckforge.rules.meaning.course_actions import spared
from deckforge.rules.meaning.endings import Endings
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.pronouns import known
from deckforge.rules.meaning.properties import fits
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.parsing.parser import Node
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.steps import (
    Ability,
    Modifier,
    Obligation,
    Prohibition,
    SetAmount,
    Spare,
    Steps,
    Trigger,
    Word,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    TRUE,
    ZERO,
    Pile,
    Value,
    all_of,
    computed,
    names_in,
    negated,
    same,
)


def _is_obligation(scope: Scope, action: Node, subject: NounPhrase | None, ending: Endings) -> bool:
    """ "Each opponent must discard a card if able" is done once, and "Units must attack if able" goes on."""
    if not (found := events.word_form(scope, action)) or not found[0].word.objects:
        return False
    if scope.is_opening and action.contains("this"):
        return True
    is_some_players = (
        subject and subject.sort == "player" and subject.quantity == "all" and subject.test != TRUE
    )
    if scope.where == "always" and scope.is_opening and not is_some_players:
        return True
    if not ending.has("if able"):
        return False
    is_general = subject is not None and (subject.sort != "player" or subject.is_plural)
    return subject is not None and (scope.until is not None or (scope.is_opening and is_general))


def is_lasting(scope: Scope, clause: Node, subject: NounPhrase | None, ending: Endings) -> bool:
    action, modal = clause.need("action"), clause.get("modal")
    if modal and not modal.has("may"):
        return not modal.has("must") or _is_obligation(scope, action, subject, ending)
    if action.kind in ("has", "costs", "is_worth"):
        return action.kind != "has" or not (scope.until and subject and subject.sort == "card")
    if subject is None or not (scope.is_opening or scope.until):
        return False
    if (
        _adjustment(action)
        and not scope.is_replacing
        and (subject.sort != "player" or subject.is_plural or scope.until or _adjustment(action) == "less")
    ):
        return True
    changes_fields = (
        action.kind == "gain"
        and not action.has("thing", "things")
        and not any(each.has("COUNTER") for each in action.all("change"))
    )
    if not changes_fields or scope.until or (action.has("gain") and not scope.is_while):
        return False
    says_other = clause.contains("other")
    if scope.is_while or says_other or (subject.known == THIS and ending.has("per")):
        return True
    if subject.quantity == "all":
        hint = 'say "have" for as long as this card is in play, or "gain" for once and for all'
        message = f'"{scope.said(action)}" could go on while this card is in play, or happen once'
        raise Misread(action.start, message, hint, "ambiguous-sentence")
    return False


def settled_subject(scope: Scope, clause: Node, subject: NounPhrase, time: Node | None) -> NounPhrase:
    """A rule that a step starts is about the very card or player that is meant then."""
    is_timed = bool(time or scope.until)
    is_one = subject.quantity != "all" and not (subject.is_plural or subject.order or subject.ordinal)
    is_some = subject.quantity in ("number", "up to", "any number")
    if subject.known is not None:
        scope.mention(subject.known, subject.sort, subject.noun)
        is_settled = is_timed
    else:
        is_settled = ((is_one or is_some) and (is_timed or not scope.is_opening)) or bool(
            time and time.has("their", "its")
        )
    return (
        known(scope, clause, each_of(scope, subject), subject.sort, subject.noun) if is_settled else subject
    )


def lasting(scope: Scope, clause: Node, subject: NounPhrase | None, ending: Endings) -> Steps:
    action, modal = clause.need("action"), clause.get("modal")
    if modal and action.kind == "affect" and scope.trigger:
        # In "reveal this, and it does not affect you", "it" is the other card.
        attack = single(scope, subject) if subject and subject.known != THIS else None
        return spared(scope, action, attack, player(scope, action.need("thing")))
    card: Value = ZERO
    if subject and subject.known is not None and subject.sort == "card":
        card = subject.known
    if modal:
        abilities = [
            _rule(scope, modal, subject or known(scope, clause, scope.actor, "player"), action, ending)
        ]
    elif events.word_form(scope, action):
        abilities = [_adjusted(scope, subject, action)]
    else:
        abilities = _modifiers(
            scope, subject or known(scope, clause, scope.this(clause), "card"), action, ending
        )
    return tuple(scope.begun(each, card) for each in abilities)


def worth(scope: Scope, node: Node) -> Steps:
    card = scope.name("card", "that card")
    test = same(card, scope.this(node))
    scope.is_scoring = True
    size = Endings(scope, node).amount(scope.number(node.need("NUMBER", "SIGNED")), node)
    scope.is_scoring = False
    return (scope.begun(Modifier(scope.game.fields["worth"], card, test, size)),)


def _adjustment(action: Node) -> str:
    """ "more" or "less" in "deal 1 more damage"."""
    outer = action.get("word_action", "word_passive")
    parts = [*outer.children, *outer.children[0].children] if outer else []
    if any(each.has("less") for each in parts):
        return "less"
    signed = any(each.role == "how_much" and each.has("SIGNED") for part in parts for each in part.children)
    return (
        "more" if signed or any(each.has("more", "extra") and each.has("how_much") for each in parts) else ""
    )


def _adjusted(scope: Scope, subject: NounPhrase | None, action: Node) -> Ability:
    size = next(each for each in action.walk() if each.role == "how_much")
    found = events.pattern(scope, subject, action.replaced(size))
    if getattr(found.occasion.of, "is_counted", False):
        raise scope.misread(
            action,
            "has no number of its own to change",
            'say it like "At the start of your turn, draw a card"',
        )
    by = amounts.number(scope, size.need("count", "SIGNED")) if size.has("count", "SIGNED") else ONE
    changed = computed("-" if _adjustment(action) == "less" else "+", found.particulars.amount, by)
    return Trigger(found.occasion, found.particulars, found.test, (SetAmount(changed),), is_before=True)


def _rule(scope: Scope, modal: Node, subject: NounPhrase, action: Node, ending: Endings) -> Ability:
    mentions = scope.mentions
    found = events.pattern(scope, subject, action)
    events.refuse_if_not_preventable(found, action.start)
    event = found.particulars
    if modal.has("must"):
        ending.take("if able")
        choice = event.second if event.second in names_in(found.of_objects) else event.first
        tests = getattr(found.test, "tests", (found.test,))
        wanted = all_of(*(each for each in tests if names_in(each) & {choice, event.origin}))
        if wanted == TRUE:
            raise scope.misread(
                action, "does not say what must be chosen", 'say it like "You must play a Heart if able"'
            )
        test = all_of(*(each for each in tests if not names_in(each) & {choice, event.origin}))
        scope.mentions = mentions
        if same(choice, THIS) in tests and isinstance(word := found.occasion.of, Word):
            usual = scope.game.objects[word][choice == event.second].source
            scope.works_in += (usual.zone,) if isinstance(usual, Pile) else ()
        return Obligation(found.occasion, event, test, choice, wanted)
    if found.occasion.name == "affect":
        return Trigger(found.occasion, event, found.test, (Spare(event.source, event.first),))
    if modal.has("only") and found.of_objects == TRUE:
        raise scope.misread(modal, "does not say what is allowed", 'say it like "This can only attack Units"')
    test = all_of(found.of_subject, negated(found.of_objects, modal.has("only")))
    if unless := ending.take("unless"):
        if not unless.has("condition"):
            raise scope.misread(unless, "cannot be part of a lasting rule", "give a condition")
        test = all_of(test, negated(scope.condition(unless.need("condition"))))
    scope.mentions = mentions
    return Prohibition(found.occasion, event, test)


def _modifiers(scope: Scope, subject: NounPhrase, action: Node, ending: Endings) -> list[Ability]:
    if subject.sort == "player":
        hint = 'for a counter, say "gain" or "lose"'
        raise Misread(
            subject.at,
            f'"{subject.text}" is a player, and only cards\' fields can have a lasting change',
            hint,
        )
    if subject.order or subject.ordinal:
        raise Misread(
            subject.at, f'"{subject.text}" cannot be given a lasting change', "say it of all such cards"
        )
    card = scope.name("card", "that card")
    scope.test_depth += 1
    test = fits(scope, subject, card, is_lasting=action.kind != "costs" and subject.known is None)
    mentions, outer, scope.subject = scope.mentions, scope.subject, card
    scope.mention(card, "card", subject.noun)
    changes = _changes(scope, action, ending)
    scope.mentions, scope.subject = mentions, outer
    scope.test_depth -= 1
    if scope.bindings and scope.is_opening and not scope.until:
        raise scope.misread(
            action, "has a choice in it, which a lasting rule cannot make", "say it of all such cards"
        )
    return [Modifier(field, card, test, size, is_set) for field, size, is_set in changes]


def _changes(scope: Scope, action: Node, ending: Endings) -> list[tuple[CardField, Value, bool]]:
    if action.kind in ("costs", "is_worth"):
        given = action.get("NUMBER", "SIGNED")
        scope.is_scoring = action.kind == "is_worth"
        size = ending.amount(scope.number(given) if given else ZERO, action)
        scope.is_scoring = False
        if action.kind == "is_worth":
            return [(scope.game.fields["worth"], size, False)]
        is_set = not action.has("more", "less", "SIGNED")
        return [
            (
                scope.field(action, "cost", "price"),
                computed("-", ZERO, size) if action.has("less") else size,
                is_set,
            )
        ]
    changes = []
    for change in action.all("change"):
        if change.has("COUNTER"):
            raise scope.misread(
                change, "is a counter, which is gained and lost", 'say "gains", or use a field'
            )
        is_set = change.has("FIELD") and not change.has("SIGNED", "more", "less", "extra")
        changes += [(field, size, is_set) for field, size in field_changes(scope, change, ending)]
    return changes
