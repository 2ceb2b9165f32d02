"""The ways by which a fan's card can reach the designer, from `repository` and `contact` under `game:`."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

from deckforge.deck.model import Deck
from deckforge.deck.parsing.values import spelling

_GITHUB = re.compile(
    r"""(?:(?:[a-z+]+://)?(?:[^/@\s]+@)?(?:www\.|ssh\.)?github\.com(?::[0-9]+(?=/))?[:/])?
        (?P<name>[a-z0-9][a-z0-9_-]*/(?!\.+(?:/|$))[a-z0-9_.-]+?)(?:\.git)?
        (?:/tree/(?P<branch>[^/\s?#]+)(?:/(?P<folder>[^?#]*?))?)?/?(?:[?#]\S*)?""",
    re.VERBOSE | re.IGNORECASE,
)
_WEB_ADDRESS = re.compile(r"(?:\bhttps?://|(?<![\w@./:-])www\.)[^\s<>\"/][^\s<>\"]*", re.IGNORECASE)
_EMAIL = re.compile(r"(?<![\w.+'-])\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+(?![\w-]|:\w)")
_LONGEST = 2_000


class Repository(NamedTuple):
    """On GitHub."""

    name: str
    """Like owner/game."""
    branch: str = "main"
    folder: str = ""
    """Where the deck is in it."""

    @property
    def address(self) -> str:
        return f"https://github.com/{self.name}/tree/{quote(self.branch, safe='')}/{quote(self.folder)}"


class Routes(NamedTuple):
    """Each is empty if the deck has no such route."""

    new_file: str = ""
    """GitHub's page for adding a file."""
    folder: str = ""
    """Where submissions belong in that repository."""
    email: str = ""
    """A mailto: address."""
    link: str = ""


def github_repository(text: str) -> Repository | None:
    """From owner/game, a remote's address, or the address of the deck's folder on GitHub."""
    if not (match := _GITHUB.fullmatch(text.strip()[:_LONGEST])):
        return None
    return Repository(match["name"], unquote(match["branch"] or "main"), unquote(match["folder"] or ""))


def routes_of(deck: Deck, repository: str = "") -> Routes:
    """`repository` stands in where the deck names none. Words that hold no address give no route."""
    named, contact = (spelling(deck.game.get(key))[:_LONGEST] for key in ("repository", "contact"))
    github = github_repository(named) or (None if _link_in(named) else github_repository(repository))
    email = _EMAIL.search(_WEB_ADDRESS.sub(" ", contact))
    routes = Routes(
        email=f"mailto:{quote(email[0], safe='@')}" if email else "",
        link=_link_in(contact) or ("" if github else _link_in(named)),
    )
    if not github:
        return routes
    return routes._replace(
        new_file=f"https://github.com/{github.name}/new/{quote(github.branch)}",
        folder=f"{github.folder.strip('/')}/submissions".lstrip("/"),
    )


def _link_in(text: str) -> str:
    if not (match := _WEB_ADDRESS.search(text)):
        return ""
    link = match[0].rstrip(".,;:!?'" + ")" * ("(" not in match[0]))
    return link if link.lower().startswith("http") else f"https://{link}"
