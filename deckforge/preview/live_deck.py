"""Follows a deck through its edits, and falls back on the last good render of whatever is at fault."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from deckforge.building.box import box_sheets, draw_box
from deckforge.building.sheets import make_sheets
from deckforge.deck.model import Card
from deckforge.findings.finding import DeckError, Finding, has_errors
from deckforge.findings.report import in_reading_order
from deckforge.layout.display.fingerprint import Fingerprinter
from deckforge.layout.renderer import Face, Renderer
from deckforge.lint.checked_deck import deck_findings, face_findings, no_cards, translation_findings
from deckforge.preview.snapshots import Page, Snapshots
from deckforge.project.project import Project

_SECONDS_IN_A_STEP = 0.01  # so that a request never waits long behind the check of the whole deck
_FaceKey = tuple[str, str]
"""A card's id, and "front" or "back"."""
_SIDES = ("front", "back")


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

    def side(self, face: Face, dpi: int) -> Side:
        bleed = self.project.deck.print.bleed
        return Side(self.fingerprinter.of(face.items, face.trim, bleed, dpi), face, bleed)


class LiveDeck:
    def __init__(self, path: Path, language: str = "") -> None:
        self.path, self.language, self.snapshots = path, language, Snapshots()
        self._version: _Version | None = None
        self._unreadable: Sequence[Finding] = ()
        self._of_deck: list[Finding] = []
        self._of_faces: dict[_FaceKey, list[Finding]] = {}
        self._of_documents: dict[str, Sequence[Finding]] = {}
        self._good_faces: dict[tuple[_FaceKey, bool], tuple[Face, _Version]] = {}
        self._good_pages: dict[str, list[Page]] = {}

    @property
    def project(self) -> Project | None:
        """The last one that could be read."""
        return self._version.project if self._version else None

    def reload(self) -> None:
        try:
            self._version, self._unreadable = _Version(Project.open(self.path, language=self.language)), ()
        except DeckError as error:
            self._unreadable = error.findings
            return
        # A card's findings stand until it is drawn again, so that the list does not flicker.
        cards = self._version.cards
        self._of_faces = {key: found for key, found in self._of_faces.items() if key[0] in cards}
        self._good_faces = {key: good for key, good in self._good_faces.items() if key[0][0] in cards}

    def findings(self, document: str = "") -> list[Finding]:
        if self._unreadable or not self._version:
            return in_reading_order(self._unreadable)
        layouts = (renderer.findings for renderer in self._version.renderers.values())
        cards, of_document = self._of_faces.values(), self._of_documents.get(document, ())
        of_words = translation_findings(self._version.project.deck)
        return in_reading_order(chain(self._of_deck, *layouts, *cards, of_document, of_words))

    def check_some(self) -> bool:
        """Draws a few more of the cards, for their findings. False once there are no more."""
        if not (version := self._version):
            return False
        if not version.checked_as_a_whole:
            self._of_deck, version.checked_as_a_whole = deck_findings(version.project), True
        until = time.monotonic() + _SECONDS_IN_A_STEP
        for card in version.unchecked:
            for side in _SIDES:
                self._draw(version, card, side, low_ink=False)
            if time.monotonic() > until:
                return True
        return False

    def show(self, ids: Sequence[str], *, low_ink: bool, backs: bool, dpi: int = 200) -> dict[str, ShownCard]:
        if not (version := self._version):
            return {}
        shown = {}
        for card in (version.cards[each] for each in ids if each in version.cards):
            drawn = [self._draw(version, card, side, low_ink) for side in _SIDES[: 1 + backs]]
            findings = [found for side in _SIDES for found in self._of_faces.get((card.id, side), ())]
            findings += (found for found in self._of_deck if found.card == card.id)
            sides = [drawn_in.side(face, dpi) for face, drawn_in in drawn if face]
            shown[card.id] = ShownCard(sides, findings, any(drawn_in is not version for _, drawn_in in drawn))
        self.snapshots.add_faces([side for card in shown.values() for side in card.sides], dpi)
        return shown

    def _draw(self, version: _Version, card: Card, side: str, low_ink: bool) -> tuple[Face | None, _Version]:
        renderer, key, face = version.renderer(low_ink), (card.id, side), None
        try:
            face = renderer.front(card) if side == "front" else renderer.back(card)
            self._of_faces[key] = face_findings(card, face, renderer) if face else []
        except DeckError as error:
            self._of_faces[key] = list(error.findings)
        if has_errors((*self._of_faces[key], *renderer.findings)):
            return self._good_faces.get((key, low_ink), (face, version))
        if face:
            self._good_faces[key, low_ink] = face, version
        return face, version

    def pages(self, document: str, *, low_ink: bool) -> list[Page]:
        """Of "sheets", "box" or "rulebook"."""
        low_ink = low_ink and document != "rulebook"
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
            from deckforge.building.rulebooks import OutputBuilder  # Slow to import.

            files = OutputBuilder(project, project.deck.print, findings, lambda *_: None).files(["rulebook"])
            if "rulebook.pdf" not in files:  # The findings say what this computer lacks.
                raise DeckError(*findings)
            return files["rulebook.pdf"][0], findings
        if document == "box":
            return _box(version.renderer(low_ink), findings), findings
        draft = document not in self._good_pages
        return make_sheets(version.renderer(low_ink), project.deck.cards, findings, draft=draft).pdf, findings


def _box(cards_renderer: Renderer, findings: list[Finding]) -> bytes:
    deck = cards_renderer.deck
    if not any(card.copies for card in deck.cards):
        raise DeckError(*findings, no_cards(deck, "box"))
    renderer = Renderer(deck, cards_renderer.settings)  # Its own, so that its faults do not stop the cards.
    box = draw_box(renderer, deck.cards, findings)
    if has_errors(findings):
        raise DeckError(*findings)
    return box_sheets(box, renderer)[0]
