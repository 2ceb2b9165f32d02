from pathlib import Path

import pytest

from deckforge.building.build import build
from deckforge.building.rulebooks import OutputBuilder
from deckforge.findings.finding import DeckError
from deckforge.project.project import Project
from deckforge.rulebook.pango import NoPango, load_weasyprint
from deckforge.rulebook.site_medium import SiteMedium
from tests.browser import browser, page, skip_or_fail, watched  # noqa: F401
from tests.frozen import frozen_deck

SMALL_DECK = """
game: {title: Pond}
cards:
  - {name: Frog, cost: 1, home: Reeds, text: "Eats a [[Fly]]."}
  - {name: Fly, cost: 0, home: Air, copies: 3}
"""


def require_pango():
    try:
        load_weasyprint()
    except NoPango as missing:
        skip_or_fail(f"no Pango: {missing.warning.hint}")


def open_book(folder="."):
    project = Project.open(folder)
    return OutputBuilder(project, project.deck.print, [], lambda *_: None).book


def rules_html(folder="."):
    """The rules page's chapters, without making the rest of the site."""
    book = open_book(folder)
    chapters = SiteMedium(book, {card.id: card.id for card in book.deck.cards}).sections()
    return "\n".join(str(part["body"]) for chapter in chapters for part in (chapter, *chapter["rules"]))


def refusal(folder="."):
    with pytest.raises(DeckError) as raised:
        rules_html(folder)
    return raised.value.findings[0]


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The frozen deck's whole build."""
    require_pango()
    out = tmp_path_factory.mktemp("built")
    build(Project.open(frozen_deck()), out=out, site_url="https://example.org/games/singularity")
    return out


@pytest.fixture
def visit(browser, built):  # noqa: F811
    """visit("cards", **context options) opens a page from its file. It must give no error and stay inside."""
    pages = []

    def open_page(name, site=built / "site", **options):
        tab = watched(browser.new_context(**options).new_page())
        tab.set_default_timeout(15_000)
        pages.append((tab, site.as_uri()))
        tab.goto(f"{site.as_uri()}/{name}.html")
        return tab

    yield open_page
    for tab, site in pages:
        tab.context.close()
        assert tab.errors == []
        assert [url for url in tab.requested if not url.startswith((site, "blob:"))] == []


@pytest.fixture
def pond(write):
    require_pango()
    write("cards.yaml", SMALL_DECK)


@pytest.fixture
def chapter(write):
    """chapter(text) makes a small deck with that chapter."""

    def write_chapter(text, name="01-rules.md"):
        if not Path("cards.yaml").exists():
            write("cards.yaml", SMALL_DECK)
        write(f"templates/rulebook/{name}", text)

    return write_chapter
