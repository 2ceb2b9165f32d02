"""Makes a project's sheets, rulebook and site from one drawing of its cards."""

import copy
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from deckforge.building.sheets import Sheets, make_sheets
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import spelling, to_json
from deckforge.deck.printing import PAPERS, PrintSettings
from deckforge.files.file_names import file_stems
from deckforge.findings.finding import BadValue, DeckError, Finding, has_errors
from deckforge.layout.renderer import Face, Renderer
from deckforge.lint.checked_deck import face_findings, no_cards
from deckforge.press.grids import grids_for
from deckforge.press.sheets import Progress
from deckforge.project.project import Project
from deckforge.rulebook.book import Book
from deckforge.rulebook.downloads import PAPER_NAMES, Download, of_rulebook
from deckforge.rulebook.pango import NoPango
from deckforge.rulebook.pdf import rulebook_pdf
from deckforge.rulebook.pdf_medium import MOST_LISTED_CARDS
from deckforge.rulebook.played import PlayedGames
from deckforge.rulebook.published import PublishedFields
from deckforge.rulebook.site import Site
from deckforge.rulebook.suggestions import SuggestionForm
from deckforge.verifying.verification import verify_project

_FRONTS_REMEMBERED = 1_200

File = tuple[bytes, str]
"""Its content, and a description for whoever built it."""


class _CachingRenderer(Renderer):
    """A front goes on two sizes of sheet, on the site and in the rulebook, and is worth drawing only once."""

    def __init__(self, deck: Deck, settings: PrintSettings, *, public: bool = False) -> None:
        super().__init__(deck, settings, public=public)
        self._fronts: dict[Card, Face] = {}

    def front(self, card: Card) -> Face:
        face = self._fronts.get(card) or super().front(card)
        if len(self._fronts) < _FRONTS_REMEMBERED:
            self._fronts[card] = face
        return face


class OutputBuilder:
    def __init__(
        self, project: Project, settings: PrintSettings, findings: list[Finding], progress: Progress
    ) -> None:
        """Whatever is made adds to `findings`, and raises DeckError with them all if one is an error."""
        self.project, self.settings, self.findings, self.progress = project, settings, findings, progress
        self.renderer = _CachingRenderer(project.deck, settings)
        self._sheets: dict[PrintSettings, Sheets] = {}
        """Those that are made already, and can be offered on the site."""

    def files(self, outputs: Collection[str], *, booklet: bool = False) -> dict[str, File]:
        """Those that lie beside the site. Call this first, as it checks the cards."""
        files: dict[str, File] = {}
        if "sheets" in outputs:
            sheets = make_sheets(
                self.renderer, self.project.deck.cards, self.findings, progress=self.progress
            )
            files["cards.pdf"] = (sheets.pdf, sheets.description)
            if not self._published.withheld:
                self._sheets[self.settings] = sheets
        else:
            self._check_faces()
        self._warn_of_a_long_list()
        with self._reporting():
            if "rulebook" in outputs and self._rulebook:
                about = f"the {'rules and ' if self.book.has_chapters else ''}{self.book.noun}s"
                files["rulebook.pdf"] = (self._rulebook, about)
            if booklet and self._rulebook:
                how = "print two-sided, flipping on the short edge, and fold"
                files["rulebook-booklet.pdf"] = (self._pdf(booklet=True), how)
        return files

    def site_files(self, url: str = "", repository: str = "") -> Iterator[tuple[str, bytes]]:
        deck = self.project.deck
        stems = file_stems(card.id for card in deck.cards)
        with self._reporting():
            full_ink = replace(self.settings, low_ink=False)
            book = self.book
            if self.settings.low_ink:
                book = self._book_drawn_by(Renderer(deck, full_ink, public=True))
            url = url or spelling(deck.game.get("url"))
            form = SuggestionForm(book, repository) if book.catalog.takes_suggestions else None
            site = Site(book, stems, list(self._downloads()), url, form)
            yield from site.files(self.progress)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except BadValue as fault:  # In the theme's or the chapters' folder, with no line to point at.
            raise DeckError(fault.at(None)) from None
        except DeckError as error:  # A card may fail only for want of a private field.
            withheld = self._published.warnings() if "_published" in vars(self) else ()
            raise DeckError(*error.findings, *(f for f in withheld if f not in error.findings)) from None
        self.findings += [each for each in self._published.warnings() if each not in self.findings]

    @cached_property
    def _published(self) -> PublishedFields:
        return PublishedFields(self.project.deck, self.settings)

    @cached_property
    def _public_renderer(self) -> Renderer:
        if self._published.withheld:
            return _CachingRenderer(self.project.deck, self.settings, public=True)
        return self.renderer

    @cached_property
    def book(self) -> Book:
        return self._book_drawn_by(self._public_renderer)

    def _book_drawn_by(self, renderer: Renderer) -> Book:
        ruleset, deck = self.project.ruleset, self.project.deck
        if not ruleset or not (guide := ruleset.guide(deck)):
            return Book(renderer, self._published)
        verification = verify_project(self.project, progress=self.progress)
        return Book(renderer, self._published, PlayedGames(guide, ruleset.engine(deck), verification))

    @cached_property
    def _rulebook(self) -> bytes | None:
        try:
            return self._pdf()
        except NoPango as missing:
            self.findings.append(missing.warning)
            return None

    def _warn_of_a_long_list(self) -> None:
        if (count := sum(card.copies > 0 for card in self.project.deck.cards)) > MOST_LISTED_CARDS:
            message = f"the rulebook PDF lists only the first {MOST_LISTED_CARDS:,} of {count:,} cards"
            hint = "the site lists them all; to leave both out, build with --only sheets"
            self.findings.append(Finding("long-card-list", message, hint=hint, severity="warning"))

    def _pdf(self, *, booklet: bool = False) -> bytes:
        is_american = self.settings.paper in (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"])
        return rulebook_pdf(self.book, PAPERS["letter" if is_american else "a4"], booklet=booklet)

    def _check_faces(self) -> None:
        deck, renderer = self.project.deck, self.renderer
        if not (cards := [card for card in deck.cards if card.copies]) and not has_errors(self.findings):
            self.findings.append(no_cards(deck, "show"))
        for card in cards:
            self.findings += face_findings(card, renderer.front(card), renderer)
        self.findings += renderer.findings
        if has_errors(self.findings):
            raise DeckError(*self.findings)

    def _downloads(self) -> Iterator[Download]:
        say = self.book.say
        for paper, name in PAPER_NAMES.items():
            # An offset corrects one printer, and the reader has another.
            settings = replace(self.settings, paper=PAPERS[paper], back_offset=(0, 0))
            try:
                grids_for(self.book.catalog.cards, self.renderer, settings)
            except DeckError:
                continue  # Cards too large for this paper get no such download.
            sheets = self._sheets.get(settings) or self._sheets_for(settings)
            yield Download(
                f"cards-{paper}.pdf", say("{capital_noun}s"), sheets.in_its_language, sheets.pdf, name
            )
        if self._rulebook:
            yield from of_rulebook(self.book, self._rulebook)
        cards = to_json(list(self._published.fields.values()))
        about = say(
            "{cards}, for your own programs",
            cards=self.book.say_counted(len(cards), "{n} {noun}", "{n} {noun}s"),
        )
        yield Download("cards.json", say("{capital_noun} data"), about, json.dumps(cards, indent=2).encode())

    def _sheets_for(self, settings: PrintSettings) -> Sheets:
        # Faces do not depend on the paper, so fonts and art stay loaded.
        renderer = copy.copy(self._public_renderer)
        renderer.settings = settings
        return make_sheets(renderer, self.project.deck.cards, [], progress=self.progress)
