"""Follows a deck through its edits, and falls back on the last good render of whatever is at fault."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from deckforge.deck.findings import DeckError, Finding, has_errors
from deckforge.deck.model import Card
from deckforge.deck.report import in_reading_order
from deckforge.layout.fingerprint import Fingerprinter
from deckforge.layout.renderer import Face, Renderer
from deckforge.project.checks import deck_findings, face_findings
from deckforge.project.live.snapshots import Page, Snapshots
from deckforge.project.project import Project
from deckforge.project.sheets import make_sheets

_CARDS_IN_A_STEP = 8  # so that a request never waits long behind the check of the whole deck


class Side(NamedTuple):
    picture: str
    face: Face
    bleed: float


class ShownCard(NamedTuple):
    sides: list[Side]
    findings: list[Finding]
    is_earlier: bool
    """Whether the sides are from before an error."""


class _Version:
    """The deck as it was at one save."""

    def __init__(self, project: Project) -> None:
        self.project, self.fingerprinter = project, Fingerprinter()
        self.cards = {card.id: card for card in project.deck.cards}
        self.unchecked = iter(project.deck.cards)
        self.renderers: dict[bool, Renderer] = {}
        self.checked_as_a_whole = False
        self.documents: dict[str, bool] = {}
        """Those that have been made, and whether in low ink."""
        self.renderer(low_ink=False)

    def renderer(self, low_ink: bool) -> Renderer:
        if low_ink not in self.renderers:
            deck = self.project.deck
            self.renderers[low_ink] = Renderer(
                deck, replace(deck.print, low_ink=low_ink or deck.print.low_ink)
            )
        return self.renderers[low_ink]


class LiveDeck:
    def __init__(self, path: Path) -> None:
        self.path, self.snapshots = path, Snapshots()
        self._version: _Version | None = None
        self._unreadable: Sequence[Finding] = ()
        self._of_deck: list[Finding] = []
        self._of_cards: dict[str, list[Finding]] = {}
        self._of_documents: dict[str, Sequence[Finding]] = {}
        self._good_faces: dict[tuple[str, bool], tuple[list[Face], _Version]] = {}
        self._good_pages: dict[str, list[Page]] = {}

    @property
    def project(self) -> Project | None:
        """The last one that could be read."""
        return self._version.project if self._version else None

    def reload(self) -> None:
        try:
            self._version, self._unreadable = _Version(Project.open(self.path)), ()
        except DeckError as error:
            self._unreadable = error.findings
            return
        # A card's findings stand until it is drawn again, so that the list does not flicker.
        cards = self._version.cards
        self._of_cards = {card: found for card, found in self._of_cards.items() if card in cards}
        self._good_faces = {key: faces for key, faces in self._good_faces.items() if key[0] in cards}

    def findings(self, document: str = "") -> list[Finding]:
        if self._unreadable or not self._version:
            return in_reading_order(self._unreadable)
        layouts = (renderer.findings for renderer in self._version.renderers.values())
        cards, of_document = self._of_cards.values(), self._of_documents.get(document, ())
        return in_reading_order(chain(self._of_deck, *layouts, *cards, of_document))

    def check_some(self) -> bool:
        """Draws a few more of the cards, for their findings. False once there are no more."""
        if not (version := self._version):
            return False
        if not version.checked_as_a_whole:
            self._of_deck, version.checked_as_a_whole = deck_findings(version.project), True
        cards = list(islice(version.unchecked, _CARDS_IN_A_STEP))
        for card in cards:
            self._draw(version, card, low_ink=False)
        return bool(cards)

    def show(self, ids: Sequence[str], *, low_ink: bool, backs: bool) -> dict[str, ShownCard]:
        if not (version := self._version):
            return {}
        shown = {}
        for card in (version.cards[each] for each in ids if each in version.cards):
            faces, drawn_in = self._draw(version, card, low_ink)
            bleed = drawn_in.project.deck.print.bleed
            sides = [
                Side(drawn_in.fingerprinter.of(f.items, f.trim, bleed), f, bleed) for f in faces[: 1 + backs]
            ]
            findings = [
                *self._of_cards[card.id],
                *(found for found in self._of_deck if found.card == card.id),
            ]
            shown[card.id] = ShownCard(sides, findings, drawn_in is not version)
        self.snapshots.add_faces([side for card in shown.values() for side in card.sides])
        return shown

    def _draw(self, version: _Version, card: Card, low_ink: bool) -> tuple[list[Face], _Version]:
        renderer, faces = version.renderer(low_ink), []
        try:
            faces = [face for face in (renderer.front(card), renderer.back(card)) if face]
            found = [finding for face in faces for finding in face_findings(card, face, renderer)]
        except DeckError as error:
            found = list(error.findings)
        self._of_cards[card.id] = found
        if not has_errors((*found, *renderer.findings)):
            self._good_faces[card.id, low_ink] = faces, version
        return self._good_faces.get((card.id, low_ink), (faces, version))

    def pages(self, document: str, *, low_ink: bool) -> list[Page]:
        """Of "sheets" or of "rulebook"."""
        low_ink = low_ink and document == "sheets"
        if (version := self._version) and version.documents.get(document) is not low_ink:
            version.documents[document] = low_ink
            try:
                pdf, self._of_documents[document] = self._make(version, document, low_ink)
                self._good_pages[document] = self.snapshots.add_document(document, pdf)
            except DeckError as error:
                self._of_documents[document] = error.findings
        return self._good_pages.get(document, [])

    def _make(self, version: _Version, document: str, low_ink: bool) -> tuple[bytes, Sequence[Finding]]:
        project, findings = version.project, deck_findings(version.project)
        if document == "rulebook":
            from deckforge.project.live.rulebook import rulebook_pdf  # Slow to import.

            return rulebook_pdf(project)
        draft = document not in self._good_pages
        return make_sheets(version.renderer(low_ink), project.deck.cards, findings, draft=draft).pdf, findings
