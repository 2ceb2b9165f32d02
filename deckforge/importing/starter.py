"""The layouts and print settings with which an imported deck starts."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

from jinja2 import Environment

from deckforge.deck.printing import CARDS, PAPERS, PrintSettings, Size
from deckforge.deck.spreadsheets.column_roles import BACK_ART
from deckforge.deck.spreadsheets.vocabulary import meaning_of
from deckforge.files.folder import Folder
from deckforge.findings.finding import BadValue, Finding
from deckforge.importing.column_uses import Column
from deckforge.importing.incoming import IncomingSheet
from deckforge.importing.layout_plan import ROW_WIDTH, LayoutPlan, plan_layout, record_keys, room_for
from deckforge.importing.yaml_text import inline
from deckforge.layout.compile.files import LAYOUT_FOLDER
from deckforge.layout.display.artwork import Artwork, Bitmap
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.summary import PALETTE, UNTICKED
from deckforge.press.imposition import best_grid
from deckforge.templating.own import own_templates

FRONT, BACK = f"{LAYOUT_FOLDER}/front.yaml", f"{LAYOUT_FOLDER}/back.yaml"
_PICTURES_SAMPLED = 5
_SAME_SHAPE = 0.035


class StarterLayouts:
    def __init__(self, sheet: IncomingSheet, card: Size, faces: bool | None) -> None:
        self.sheet, self.card = sheet, card
        self.findings: list[Finding] = []
        """About the front."""
        self.printing = {"paper": _paper_for(self.card)}
        plan, art = plan_layout(sheet.entries, sheet.headings, sheet.all_public), self._pictures("art")
        faces = self._are_faces(plan, art) if faces is None else faces
        self.layouts: dict[str, str] = {}
        if backs := self._pictures(BACK_ART):
            self.layouts[BACK] = self._text("back", face=self._face(BACK_ART, backs), words=None)
        elif words := _words_for_the_back(plan, sheet.all_public):
            hint = f'to print it on the front, import with --public "{words.heading}"'
            self._warn(words.field, "is printed on the back of each card", hint)
            self.layouts[BACK] = self._text("back", face=None, words=words)
            plan = plan_layout(sheet.entries, sheet.headings, sheet.all_public | {words.field: False})
        self.printing |= {"backs": "duplex"} if self.layouts else {}
        for column, reason in plan.left_off.items() if not faces else ():
            hint = f'to print it, import with --public "{sheet.headings[column.field]}"'
            if reason.startswith("seems to translate"):
                hint = f"to print that language's cards, build with --lang and its code, like de; or {hint}"
            is_for_room = reason in ("has no room", "is too long")
            self._warn(
                column.field,
                f"{reason}, so it is left off the cards",
                f"add it to {FRONT}" if is_for_room else hint,
            )
        is_cut_out = any(not (isinstance(picture, Bitmap) and picture.is_opaque) for picture in art)
        face = self._face("art", art) if faces else None
        self.layouts[FRONT] = self._text(
            "front", **vars(plan), face=face, is_uncropped=is_cut_out or self._are_card_shaped(art)
        )

    def _warn(self, name: str, message: str, hint: str) -> None:
        place = self.sheet.place_of(name) if name in self.sheet.reading.columns else None
        message = f'"{self.sheet.headings.get(name, name)}" {message}'
        self.findings.append(Finding("guessed-column", message, place, hint, "warning"))

    def _pictures(self, field: str) -> list[Artwork]:
        homes = dict.fromkeys(entry[field] for entry in self.sheet.entries if field in entry)
        files = [file for home in homes if (file := self.sheet.pictures.file_of(home))]
        pictures = []
        for file in files[:_PICTURES_SAMPLED]:
            with suppress(BadValue):
                folder = Folder(file.parent)
                pictures.append(PictureLibrary(folder, FontLibrary(folder)).picture(file.name))
        return pictures

    def _are_faces(self, plan: LayoutPlan, art: list[Artwork]) -> bool:
        """It takes two signs: a heading like Front, a card's shape, and nothing else to print."""
        heading = self.sheet.headings.get("art", "")
        has_more = plan.corner or "text" in self.sheet.headings or any(plan.by_use.values())
        are_faces = meaning_of(heading)[0] == "face", self._are_card_shaped(art), not has_more
        if art and sum(are_faces) >= 2:
            message, hint = "are taken as finished cards", "to frame them as art, import with --no-faces"
        elif self._are_card_shaped(art):
            message, hint = (
                "have a card's shape, but are framed as art",
                "if they are cards, import with --faces",
            )
        else:
            return False
        place = self.sheet.place_of("art") if heading else None
        self.findings.append(Finding("guessed-picture", f"the pictures {message}", place, hint, "warning"))
        return sum(are_faces) >= 2

    def _are_card_shaped(self, pictures: list[Artwork]) -> bool:
        return bool(pictures) and min(self._misfits(pictures)) < _SAME_SHAPE

    def _misfits(self, pictures: list[Artwork]) -> tuple[float, float]:
        """How far their shape is from the trim's, and from the bleed's, whichever way up."""
        aspect = median(min(picture.aspect, 1 / picture.aspect) for picture in pictures)
        short, long = sorted(self.card)
        bleed = 2 * PrintSettings.bleed
        return abs(aspect / (short / long) - 1), abs(aspect / ((short + bleed) / (long + bleed)) - 1)

    def _face(self, field: str, pictures: list[Artwork]) -> dict[str, Any]:
        to_trim, to_bleed = self._misfits(pictures) if pictures else (0, 1)
        if (fit := "cover" if min(to_trim, to_bleed) < _SAME_SHAPE else "contain") == "contain":
            message = f'"{pictures[0].name}" has another shape than a card of {self.card}, so it has a margin'
            self.findings.append(
                Finding("guessed-picture", message, hint="give its size with --card-size", severity="warning")
            )
        is_wide = bool(pictures) and median(picture.aspect for picture in pictures) > 1
        return {
            "field": field,
            "has_bleed": fit == "cover" and to_bleed < to_trim,
            "fit": fit,
            "is_wide": is_wide,
        }

    def _text(self, template: str, **values: Any) -> str:
        return _jinja(self.card).get_template(f"{template}.yaml.jinja").render(values) + "\n"


def _words_for_the_back(plan: LayoutPlan, public: Mapping[str, bool]) -> Column | None:
    """A column Back of numbers is likelier to be about the back row, or the like."""
    columns = (
        column for use, columns in plan.by_use.items() if use not in ("stat", "tick") for column in columns
    )
    return next((column for column in columns if column.field == "my_back" and "my_back" not in public), None)


def _paper_for(card: Size) -> str:
    for name in ("a4", "a3"):
        with suppress(BadValue):
            best_grid(PrintSettings(card, PAPERS[name]))
            return name
    return "x".join(f"{round(side + 2 * PrintSettings.margin + 1)}" for side in card) + "mm"


def _jinja(card: Size) -> Environment:
    poker = CARDS["poker"]
    scale = min(card.width / poker.width, card.height / poker.width, (card.width * card.height / 5645) ** 0.5)
    # Other brackets than usual, since what it writes is full of Jinja's own.
    jinja = own_templates(Path(__file__).parent, "<%", "%>", "<<", ">>", "<#", "#>")
    filters: Mapping[str, Any] = {
        "yaml": inline,
        "defined": lambda columns: " or ".join(f"card.{column.path} is defined" for column in columns),
        "mm": lambda length: f"{round(length * scale, 1):g}",
        # Small print shrinks less than a small card does.
        "pt": lambda size: f"{min(max(round(size * scale, 1), min(size, 5, size * scale * 1.5)), 999):.3g}",
        "room": room_for,
        "record_keys": record_keys,
    }
    jinja.filters |= filters
    jinja.globals |= {"plain": PALETTE[0], "row_width": ROW_WIDTH, "unticked": sorted(UNTICKED)}
    return jinja
