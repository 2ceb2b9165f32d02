"""What is known while a tree is worded: what each of its variables is called so far."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from deckforge.rules.explaining.description import Description
from deckforge.rules.parsing.english import ORDINALS, with_s
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import Affect
from deckforge.rules.tree.values import Named, Pile, Value

UNWORDED = "something that cannot be put into words"
_ORDINALS = {number: word for word, number in ORDINALS.items()}


class Phrasing(ABC):
    def __init__(self, tree: object, card_names: Collection[str] = ()) -> None:
        self.card_names = card_names
        self.names: dict[Named, str] = {}
        self.groups: dict[Named, Value] = {}
        """Those that are described where they are first used, and have no name until then."""
        self.uses = uses_in(tree)
        self._taken: dict[Named, str] = {}

    @abstractmethod
    def value(self, value: Value) -> str: ...

    @abstractmethod
    def test(self, test: Value, is_negated: bool = False) -> str: ...

    @abstractmethod
    def group(self, group: Value) -> Description: ...

    def members(self, group: Value, member: Named) -> Description:
        """A field's words are numbers in the tree, but are spoken of as "a suit"."""
        return self.group(group) if isinstance(member.sort, str) else Description(noun_of(member))

    def name_of(self, named: Named) -> str:
        noun = noun_of(named)
        return (
            self.names.get(named)
            or named.label
            or (f"those {with_s(noun)}" if named.is_group else f"that {noun}")
        )

    def call(self, named: Named, name: str) -> str:
        """A second thing of the same name is "the second…"."""
        count = 1 + sum(each == name for other, each in self._taken.items() if other != named)
        self._taken[named] = name
        if count > 1:
            plain = name.removeprefix("the ").removeprefix("that ")
            ordinal = _ORDINALS.get(count, f"{count}th")
            name = f"the {ordinal} lot of {plain}" if named.is_group else f"the {ordinal} {plain}"
        self.names[named] = name
        return name

    def release(self, named: Named) -> None:
        """Its name is free for another."""
        self._taken.pop(named, None)

    @contextmanager
    def calling(self, named: Named, name: str) -> Iterator[None]:
        before = self.names.get(named, "")
        self.names[named] = name
        yield
        self.names[named] = before

    def pronoun(self) -> str:
        """For a member of a group, which may be described inside another's description."""
        return "that one" if "it" in self.names.values() else "it"

    def whose(self, owner: Value) -> str:
        text = self.value(owner)
        return {"you": "your", "it": "its"}.get(text, f"{text}'s")

    def part_of(self, owner: Value, part: str) -> str:
        """ "Your hand", but "the hand of the player to your left"."""
        text = self.value(owner)
        return f"the {part} of {text}" if len(text.split()) > 4 else f"{self.whose(owner)} {part}"

    def pile(self, pile: Pile) -> str:
        return f"the {pile.zone.name}" if pile.owner is None else self.part_of(pile.owner, pile.zone.name)

    def does(self, actor: Value | None, verb: str, rest: str = "") -> str:
        """An order to "you", or else a statement about another."""
        who = self.value(actor) if actor else "you"
        first, *others = verb.split()
        if who == "you":
            return f"{verb} {rest}".strip()
        if who.endswith(" player"):
            rest = rest.replace(f"{who}'s ", "their ")
        return " ".join([who, "does" if first == "do" else with_s(first), *others, rest]).strip()


def uses_in(tree: object) -> Counter[Named]:
    """How often each is spoken of."""
    nodes = list(walk(tree))
    uses = Counter(node for node in nodes if isinstance(node, Named))
    uses.subtract(
        node.player for node in nodes if isinstance(node, Affect) and isinstance(node.player, Named)
    )
    return uses


def noun_of(named: Named) -> str:
    if isinstance(named.sort, str):
        return "card or player" if named.sort == "target" else named.sort
    return named.sort.name


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
