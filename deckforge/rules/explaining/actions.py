"""Words a step that has no steps inside it."""

from deckforge.rules.explaining.naming import UNWORDED, Phrasing
from deckforge.rules.explaining.values import opposite
from deckforge.rules.parsing.english import past, singulars, with_s
from deckforge.rules.tree.parts import CounterKind
from deckforge.rules.tree.steps import (
    Arrange,
    Cancel,
    ChangeCounter,
    Course,
    CreateCard,
    DoText,
    Instruction,
    MoveCard,
    Perform,
    Refill,
    Require,
    Roll,
    SetAmount,
    Settle,
    Show,
    ShufflePile,
    Spare,
    UseAbility,
)
from deckforge.rules.tree.values import (
    ONE,
    THIS,
    YOU,
    ZERO,
    Comparison,
    Constant,
    CounterValue,
    Pile,
    Value,
)

_OF_A_PLAYER = {
    "skip": ("miss", "a turn"),
    "extra turn": ("take", "another turn after this one"),
    "go next": ("take", "the next turn"),
    "win": ("win", "the game"),
    "lose": ("lose", "the game"),
}
_OF_THE_GAME = {"reverse": "reverse the turn order", "stop": "stop repeating"}


def action_in_words(say: Phrasing, step: Instruction) -> str:
    """Empty for one that a player would not notice."""
    match step:
        case Perform():
            return _perform(say, step)
        case ChangeCounter():
            return _change(say, step)
        case MoveCard():
            return _move(say, step)
        case Require(Comparison(_, CounterValue(CounterKind(use="limit", resets=period)))):
            return f"only once in each {period}" if period else "only once, unless this card leaves play"
        case Require(test):
            return f"only if {say.test(test)}"
        case DoText(card, actor):
            return say.does(actor, "do", f"what {say.value(card)} says")
        case UseAbility(ability, actor):
            return say.does(actor, "use", say.value(ability))
        case CreateCard(name):
            say.names[name] = name.label.replace("the new", "a new", 1)
            return ""
        case ShufflePile(pile):
            return f"shuffle {say.pile(pile)}"
        case Refill(pile, wanted):
            lack = "is empty" if wanted == ONE else "has too few cards for this"
            zone = pile.zone.refill or pile.zone
            source = say.pile(Pile(zone, pile.owner if zone.is_personal else None))
            return f"if {say.pile(pile)} {lack}, shuffle {source} and put it underneath"
        case Arrange(None, group):
            return f"put {say.value(group)} in a random order, where they lie"
        case Arrange(chooser, group):
            return say.does(chooser, "put", f"{say.value(group)} in any order, where they lie")
        case Show(group, actor, to):
            if to == actor:
                return say.does(to, "look at", f"{say.value(group)}, in secret")
            return f"show {say.value(group)} to {say.value(to) if to else 'everyone'}"
        case Roll(_, dice, sides, actor):
            if sides == 2:
                return say.does(actor, "flip", "a coin, which gives 1 for heads and 2 for tails")
            return say.does(
                actor, "roll", f"a {sides}-sided die" if dice == 1 else f"{dice} {sides}-sided dice"
            )
        case Course(what, who):
            if what in _OF_A_PLAYER:
                return say.does(who, *_OF_A_PLAYER[what])
            return _OF_THE_GAME.get(what, f"end the {what} now")
        case Cancel():
            return "cancel the event that set this off"
        case SetAmount(amount):
            return f"the amount becomes {say.value(amount)}"
        case Spare(card, who):
            return f"{say.value(card)} does not affect {say.value(who)}"
        case Settle():
            return 'apply the rules under "always"'
    return UNWORDED


def _perform(say: Phrasing, step: Perform) -> str:
    word = step.word
    first, second = say.value(step.first), say.value(step.second)
    amount = say.value(step.amount)
    is_plain = isinstance(step.amount, Constant) or not word.has_unit
    if not is_plain:
        amount = "that much" if amount in ("that amount", "that number") else "as much"
    doer = say.value(step.actor if step.source in (THIS, ZERO) else step.source)
    has_subject = word.pattern.startswith("{first}")
    is_order = (first if has_subject else doer) == "you"
    text = word.pattern.format(
        verb=word.verb if is_order else with_s(word.verb), first=first, second=second, amount=amount
    )
    if not is_order and not has_subject:
        text = f"{doer} {text}"
    if amount == "as much":
        text += f" as {say.value(step.amount)}"
    if say.uses[step.results] > 2:
        say.call(step.results, f"the {past(word.verb)} cards")
    return f"{text}, without paying its costs" if step.is_free else text


def _move(say: Phrasing, step: MoveCard) -> str:
    card, zone = say.value(step.card), step.to.zone
    if zone.name == "box":
        return f"remove {card} from the game"
    where = "on top of" if zone.seen_by == "nobody" else "into"
    pile = say.pile(step.to).replace(f"{card}'s ", "its ")
    return f"put {card} {'at the bottom of' if step.is_under else where} {pile}"


def _change(say: Phrasing, step: ChangeCounter) -> str:
    counter, owner, amount = step.counter, step.owner, step.amount
    held = say.value(CounterValue(counter, owner))
    if counter.use == "limit" and counter.name != "shield":
        return ""
    if counter.use == "state" and step.how == "set":
        return say.does(owner, "become" if amount == ONE else "stop being", counter.name)
    if step.how == "set":
        return f"set {held} to {say.value(amount)}"
    is_gain = step.how == "gain"
    if size := opposite(amount):
        amount, is_gain = size, not is_gain
    if counter.use == "bonus":
        return f"{'raise' if is_gain else 'lower'} {held} by {say.value(amount)}, until it leaves play"
    if owner is None or counter.use == "limit":
        return f"{'raise' if is_gain else 'lower'} {held} by {say.value(amount)}"
    verb = "gain" if is_gain else "lose"
    is_all = say.value(amount) == held and not is_gain
    text = say.does(owner, verb, f"all {counter.name}" if is_all else amount_of(say, amount, counter))
    return f"you {text}" if owner == YOU else text


def amount_of(say: Phrasing, amount: Value, counter: CounterKind) -> str:
    if isinstance(amount, Constant):
        return f"{amount.number} {one_of(counter.name) if amount == ONE else counter.name}"
    if (text := say.value(amount)) in ("that amount", "that number"):
        return f"{text} of {counter.name}"
    return f"{counter.name} equal to {text}"


def one_of(counter: str) -> str:
    """ "Coin", from "coins"."""
    return min((each for each in singulars(counter) if with_s(each) == counter), key=len, default=counter)
