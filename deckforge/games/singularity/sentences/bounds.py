"""What the language can say but Singularity has no rule for, and the most that the rest can do."""

from collections.abc import Iterator, Sequence

from deckforge.findings.finding import BadValue
from deckforge.games.singularity.laws import as_totals
from deckforge.games.singularity.powers import UNBOUNDED, Powers
from deckforge.games.singularity.sentences.terms import Terms
from deckforge.rules.tree.base import TreeNode, walk
from deckforge.rules.tree.game import CardKind
from deckforge.rules.tree.steps import (
    Begin,
    Cancel,
    CardAbility,
    ChangeCounter,
    Course,
    CreateCard,
    DoText,
    IfElse,
    Lately,
    Modifier,
    MoveCard,
    Obligation,
    Occasion,
    PaidAbility,
    Perform,
    Prohibition,
    Sentence,
    SetAmount,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import THIS, Alone, Constant, CounterValue, EveryCard, Pile

_TURNS = 'a sentence can skip a turn or give one, like "The next player skips their next turn."'
_ENDS = 'only the tracks end the game, so move those, like "Add 2 to each track."'
_COURSES = {
    "go next": ("turns always go to the left", _TURNS),
    "reverse": ("turns always go to the left", _TURNS),
    "turn": ("a turn ends by itself, once its card is played", _TURNS),
    "round": ("a round ends only after the world's turn", _TURNS),
    "win": ("no card wins the game outright", _ENDS),
    "lose": ("no card puts a player out", _ENDS),
    "deal": ("no card ends the game outright", _ENDS),
    "game": ("no card ends the game outright", _ENDS),
}


def beyond_the_game(terms: Terms, steps: Steps, abilities: Sequence[CardAbility]) -> BadValue | None:
    for node in walk((steps, tuple(abilities))):
        if found := _fault(terms, node):
            return BadValue(f"this cannot run, as in Singularity {found[0]}", found[1], "unknown-effect")
    return None


def _fault(terms: Terms, node: TreeNode) -> tuple[str, str] | None:
    match node:
        case Course(what) if what in _COURSES:
            return _COURSES[what]
        case PaidAbility():
            hint = (
                'say when, like "At the start of your turn, you may discard a card. If you do, draw a card."'
            )
            return "a turn has no time for using a card that is in play", hint
        case Obligation():
            return "nobody has to play a card", 'say what they cannot, like "Events cannot be played."'
        case CreateCard():
            return "there are no tokens", 'fetch the card, like "Search the deck for a Ban and play it."'
        case MoveCard(to=Pile(zone)) if zone is terms.banned:
            return "a card is banned where it lies", 'say it like "Ban a Technology of your choice."'
        case Perform(word) if word is terms.need:
            return "the target changes only while a card is in play", _needs_example()
        case Modifier(field) if field not in terms.points:
            return f"a card's {field.name} never changes", _bonus_example(terms)
        case ChangeCounter(counter) if counter.use != "limit" and not _is_points(terms, node):
            return f"no sentence changes the {counter.name}", _bonus_example(terms)
        case Trigger(occasion) | Prohibition(occasion) if occasion.of in terms.tracks:
            hint = f'watch the cards, like "When a {terms.tracks[0].name} Technology is played, …"'
            return "no rule watches a track move", hint
        case Trigger(Occasion("start" | "end", "game")):
            return "no card acts as the game starts or ends", 'say "At the end of each round, …"'
        case Trigger(Occasion("word", word), body=body) if word is terms.need:
            is_plain = node.is_before and all(isinstance(each, SetAmount) for each in body)
            return None if is_plain else ("the target can only go up or down", _needs_example())
        case Trigger(Occasion("word", word), body=body) if word in (
            terms.play,
            terms.ban,
            terms.unban,
            terms.lift,
        ):
            if node.is_before or any(isinstance(each, Cancel) for each in walk(body)):
                hint = 'rule it out beforehand, like "This cannot be banned." or "Bans cannot be played."'
                return "nothing interrupts a card or a Ban", hint
    return None


def _is_points(terms: Terms, change: ChangeCounter) -> bool:
    return change.counter in (*terms.tracks, *(field.bonus for field in terms.points))


def _needs_example() -> str:
    return 'say it like "The Singularity needs 2 more points on each track."'


def _bonus_example(terms: Terms) -> str:
    return f'change points, like "Each other Technology has +1 {terms.tracks[0].name}."'


def powers_of(terms: Terms, cards: Sequence[CardKind]) -> list[Powers]:
    nodes = [list(_with_words_spelt_out(terms, (card.steps, card.abilities))) for card in cards]
    has_do_text = any(isinstance(node, DoText) for each in nodes for node in each)
    # A card that leaves play can be played again, and so add its points again.
    may_repeat = has_do_text or any(_moves_board(terms, each) for each in nodes)
    return [
        _powers(terms, card, own, may_repeat, has_do_text) for card, own in zip(cards, nodes, strict=True)
    ]


def _with_words_spelt_out(terms: Terms, tree: object) -> Iterator[TreeNode]:
    """But for drawing, which touches only the deck and a hand, and the words that the game does itself."""
    for node in walk(tree):
        yield node
        if isinstance(node, Perform) and node.word not in terms:
            yield from _with_words_spelt_out(terms, node.word.body)


def _powers(
    terms: Terms, card: CardKind, nodes: list[TreeNode], may_repeat: bool, has_do_text: bool
) -> Powers:
    words = {node.word for node in nodes if isinstance(node, Perform)}
    words_watched = {node.occasion.of for node in nodes if isinstance(node, Trigger)}
    changes = [node for node in nodes if isinstance(node, ChangeCounter) and _is_points(terms, node)]
    modifiers = [node for node in nodes if isinstance(node, Modifier)]
    once = [] if may_repeat else list(_done_once(card.steps))
    gain = []
    for track, field in zip(terms.tracks, terms.points, strict=True):
        raising = [each for each in changes if each.counter is field.bonus or each.counter is track]
        amounts = [_most(each) if each.counter is track and each in once else UNBOUNDED for each in raising]
        amounts = [most for most, each in zip(amounts, raising, strict=True) if each.how != "lose"]
        amounts += [UNBOUNDED for each in modifiers if each.field is field]
        gain.append(min(UNBOUNDED, sum(amounts) * card.copies))
    moves = [node for node in nodes if isinstance(node, MoveCard)]
    moves_target = terms.need in words_watched
    does_more = any(isinstance(node, DoText | Begin) for node in nodes)
    own_words = words & {terms.play, terms.ban, terms.unban, terms.lift}
    return Powers(
        gain=as_totals(gain),
        changes_board=bool(
            changes or modifiers or moves_target or own_words or does_more or _moves_board(terms, nodes)
        ),
        bans=terms.ban in words,
        puts_into_play=any(move.to.zone is terms.table for move in moves),
        moves_target=moves_target,
        acts_unplayed=any(_acts_unplayed(terms, own) for own in card.abilities)
        or (has_do_text and bool(card.steps)),
    )


def _moves_board(terms: Terms, nodes: list[TreeNode]) -> bool:
    """Whether it moves cards, and they could be other than those of the deck and the hands."""
    moves = [node for node in nodes if isinstance(node, MoveCard | Perform) and not _is_draw(terms, node)]
    moved = [move.card if isinstance(move, MoveCard) else move.first for move in moves]
    is_hidden = all(node.zone in (terms.deck, terms.hand) for node in nodes if isinstance(node, Pile))
    is_about_others = any(
        isinstance(node, Trigger | EveryCard | Lately | Alone | CounterValue) for node in nodes
    )
    return bool(moves) and (THIS in moved or is_about_others or not is_hidden)


def _is_draw(terms: Terms, node: TreeNode) -> bool:
    return isinstance(node, Perform) and node.word is terms.draw


def _acts_unplayed(terms: Terms, own: CardAbility) -> bool:
    if own.zones:
        return own.zones != (terms.table,)
    is_of_play = isinstance(own.ability, Trigger) and own.ability.occasion.of in (
        terms.play,
        terms.ban,
        terms.unban,
        terms.lift,
    )
    return isinstance(own.ability, Trigger) and not is_of_play


def _done_once(steps: Steps) -> Iterator[TreeNode]:
    for step in steps:
        yield step
        if isinstance(step, Sentence | IfElse):
            yield from _done_once((*step.body, *getattr(step, "otherwise", ())))


def _most(change: ChangeCounter) -> int:
    is_known = change.how == "gain" and isinstance(change.amount, Constant)
    return max(0, change.amount.number) if is_known and isinstance(change.amount, Constant) else UNBOUNDED
