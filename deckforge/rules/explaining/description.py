"""A noun with all that narrows it, which can be said of one, of several, or of each."""

from dataclasses import dataclass, replace

from deckforge.names import listing
from deckforge.rules.parsing.english import with_article, with_s

_PLURAL_OPENINGS = {"that is ": "that are ", "that has ": "that have ", "that lacks ": "that lack "}


@dataclass(frozen=True)
class Description:
    noun: str = "card"
    adjectives: tuple[str, ...] = ()
    place: str = ""
    """Such as "in your hand"."""
    clauses: tuple[str, ...] = ()
    """Such as "whose cost is 4"."""
    exceptions: tuple[str, ...] = ()
    or_player: str = ""
    """If a player would do as well as a card, which: "player" or "opponent"."""
    name: str = ""
    """What the whole group is called, if it needs no describing."""
    is_one: bool = False
    """Whether the name is that of a single card or player."""

    @property
    def narrowable(self) -> "Description":
        return replace(self, place=f"among {self.name}", name="", is_one=False) if self.name else self

    def with_adjective(self, adjective: str) -> "Description":
        return replace(self, adjectives=(*self.adjectives, adjective))

    def with_clause(self, clause: str) -> "Description":
        return replace(self, clauses=(*self.clauses, clause))

    def simplified(self) -> "Description":
        """ "The revealed cards other than…", for "the cards among the revealed cards other than…"."""
        is_plain = self.noun in ("card", "player") and not self.adjectives and not self.clauses
        if is_plain and self.place.startswith("among "):
            return Description(self.noun, name=self._said("", ()).removeprefix("among "))
        return self

    def singular(self) -> str:
        return self.narrowable._said(self.noun, self.clauses)

    def plural(self) -> str:
        noun = self.noun if self.noun.endswith("s") else with_s(self.noun)
        return self.narrowable._said(noun.replace(" or ", "s or "), tuple(map(_of_several, self.clauses)))

    def one(self) -> str:
        if self.name:
            return self.some("one")
        return with_article(self.singular()) + (
            f", or {with_article(self.or_player)}" if self.or_player else ""
        )

    def some(self, how_many: str) -> str:
        """`how_many` is such as "2", "up to 3" or "any number of"."""
        if self.name:
            return self.name if self.is_one else f"{how_many.removesuffix(' of')} of {self.name}"
        is_one = how_many.split()[-1] in ("1", "one", "each")
        text = f"{how_many} {self.singular() if is_one else self.plural()}"
        return f"{text}, counting {with_s(self.or_player)} too" if self.or_player else text

    def each(self) -> str:
        return self.some("each")

    def whole(self) -> str:
        return self.name or self.some("the")

    def _said(self, noun: str, clauses: tuple[str, ...]) -> str:
        others = f"other than {listing(self.exceptions)}" if self.exceptions else ""
        asides = [each for each in clauses if each.startswith("(")]
        # The longest goes last, or what follows it would seem to be about a noun inside it.
        rest = listing(sorted((each for each in clauses if each not in asides), key=len))
        return " ".join(filter(None, (*self.adjectives, noun, self.place, others, rest, *asides)))


def _of_several(clause: str) -> str:
    for one, several in _PLURAL_OPENINGS.items():
        if clause.startswith(one):
            return several + clause.removeprefix(one)
    return clause
