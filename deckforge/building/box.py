"""Sizes a tuck box to a deck, draws its panels, and lays it out on paper."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import Table
from deckforge.deck.printing import PrintSettings, Size
from deckforge.deck.selection import spread
from deckforge.findings.finding import BadValue, DeckError, Finding, reported_at
from deckforge.layout.display.color import WHITE, Color
from deckforge.layout.display.geometry import Box, Matrix, polygon, rectangle
from deckforge.layout.display.items import Clip, Gradient, Group, Item, Shape, Stroke
from deckforge.layout.renderer import Face, Renderer
from deckforge.layout.stock import Stock
from deckforge.lint.checked_deck import face_findings
from deckforge.names import counted, fold
from deckforge.press import marks
from deckforge.press.grids import grid_for
from deckforge.press.imposition import Grid
from deckforge.press.labels import label
from deckforge.press.ruler import RULER_LENGTH, ruler_scale
from deckforge.press.sheets import PrintedCard, SheetDocument, SizeGroup
from deckforge.press.tiling import Tiling
from deckforge.press.tuck_box import Net, Panel

CARD_THICKNESS = 0.3  # mm
_PLAY_ACROSS, _PLAY_IN_DEPTH = 1.5, 2  # mm more than the pile takes
_LEAST_DEPTH = 6  # mm; a thinner side cannot be folded by hand
_SAMPLES = 3
_FOLD = Stroke(marks.ON_ANY_COLOR, 0.15, dash=(0.2, 1), cap="round")


@dataclass(frozen=True)
class TuckBox:
    net: Net
    art: tuple[Item, ...]
    guides: tuple[Item, ...]
    """The lines to cut and fold."""
    held: int
    left_out: int
    """Copies that are of another size, or are tokens or mats."""

    def __str__(self) -> str:
        sides = " × ".join(f"{side:.1f}" for side in (self.net.width, self.net.height, self.net.depth))
        others = f" (not counting {counted(self.left_out, 'other piece')})" if self.left_out else ""
        return f"a box of {sides} mm for {counted(self.held, 'card')}{others}"


def draw_box(
    renderer: Renderer,
    cards: Sequence[Card],
    findings: list[Finding],
    *,
    pile: float | None = None,
    sleeves: Size | None = None,
) -> TuckBox:
    """For those of the commonest size. `pile` is their measured height. Adds to `findings`."""
    cards = [card for card in cards if card.copies]
    size, held = _commonest_size(renderer, cards)
    width, height = sorted(sleeves or size)
    if width < min(size) or height < max(size):
        message = f"cards of {size} do not fit in sleeves of {sleeves}"
        raise DeckError(Finding("bad-value", message, hint="measure the outside of a sleeve, like 66x91mm"))
    count = sum(card.copies for card in held)
    depth = max((pile or count * CARD_THICKNESS) + _PLAY_IN_DEPTH, _LEAST_DEPTH)
    net = Net(width + _PLAY_ACROSS, height + _PLAY_ACROSS, depth)
    with reported_at(None):
        _paper_for(net, renderer.settings)  # Before any drawing, which a slip of the finger would make long.
    of_the_set = [card for card in held if not card.piece] or held
    samples = spread(
        [card for card in of_the_set if len(renderer.deck.cards_called(card.name)) == 1], _SAMPLES
    )
    for card in samples:
        findings += face_findings(card, renderer.front(card), renderer)
    in_the_set = sum(card.copies for card in of_the_set)
    facts = {
        "cards": in_the_set,
        "count": renderer.deck.edition.counted(in_the_set, "{n} {noun}", "{n} {noun}s", noun="card"),
        "samples": [card.name for card in samples],
    }
    art: list[Item] = []
    for panel in net.panels:
        art += _placed(_face(renderer, panel, facts, findings), panel, renderer.settings.bleed)
    findings += renderer.findings
    guides = () if "none" in renderer.settings.marks else tuple(_guides(net, renderer))
    return TuckBox(net, tuple(art), guides, count, sum(card.copies for card in cards) - count)


def box_sheets(box: TuckBox, renderer: Renderer) -> tuple[bytes, int]:
    """The PDF, and how many sheets it has."""
    grid = _paper_for(box.net, renderer.settings)
    pdf = SheetDocument(grid, renderer.deck.title, renderer.tools.typesetter)
    face = pdf.face((*box.art, *box.guides), box.net.size)
    run = SizeGroup(grid, [PrintedCard(face, None, renderer.deck.edition.phrase("Box"))])
    pdf.add_sheets([run], lambda what, done, total: None)
    return pdf.finish(), run.sheets


def _paper_for(net: Net, settings: PrintSettings) -> Grid | Tiling:
    """Raises BadValue."""
    settings = replace(settings, backs="none")
    try:
        grid = grid_for(Stock(net.size), settings, may_tile=True)
    except BadValue as fault:
        message = f"a box that is {net.depth:,.0f} mm deep is too large for paper of {settings.paper}"
        raise BadValue(message, "box the deck in parts with --where, or check --pile", fault.code) from None
    if isinstance(grid, Tiling):
        return grid
    return replace(grid, settings=replace(grid.settings, marks=(), ruler=False), columns=1, rows=1)


def _commonest_size(renderer: Renderer, cards: Sequence[Card]) -> tuple[Size, list[Card]]:
    """A card wins over a token, however many those are."""
    cards = [card for card in cards if card.piece in (None, "aid")] or cards
    copies: Counter[Stock] = Counter()
    for card in cards:
        copies[renderer.stock(card)] += card.copies
    stock = max(copies, key=lambda each: (each.shape == "rect", copies[each]))
    return stock.size, [card for card in cards if renderer.stock(card) == stock]


def _face(renderer: Renderer, panel: Panel, facts: dict[str, object], findings: list[Finding]) -> Face:
    settings, deck = renderer.settings, renderer.deck
    safe = min(settings.safe, min(panel.size) / 6, max(panel.size) / 28)  # A small panel has none to spare.
    settings = replace(settings, card=panel.size, safe=safe)
    renderer = renderer.with_constants(settings, box={"panel": panel.name, **facts})
    layout = "box" if "box" in map(fold, renderer.files.own_names()) else "default-box"
    nothing = Table(deck.document.source)
    card = Card(f"the box's {panel.name}", "", 1, {"name": deck.title, "layout": layout}, nothing, nothing)
    if form := renderer.layout_of(card, findings, is_back=False).spec.form:
        key, setting = next(iter(form.items()))
        message = f"the box's layout cannot have {key}, as it is drawn at the size of each panel"
        hint = "delete this line; or if this layout is for a card, give its file another name than box"
        raise DeckError(Finding("bad-value", message, setting.place, hint))
    face = renderer.front(card)
    findings += face_findings(card, face, renderer)
    return face


def _placed(face: Face, panel: Panel, bleed: float) -> Iterator[Item]:
    """Its flaps take the colour of its background, as they show at the thumb notch and when it is open."""
    ground = face.items[0].fill if face.items and isinstance(face.items[0], Shape) else None
    color: Color = (ground.stops[-1][1] if isinstance(ground, Gradient) else ground) or WHITE
    for flap in panel.flaps:
        place = Box.around(flap)
        # The pen gives it bleed, which must not spread over the fold to another panel.
        beside = Box(panel.place.x, place.y, panel.place.width, place.height)
        area = beside.grown(bleed) if panel.turn == 180 else beside.inset(-bleed, 0, -bleed, 0)
        filled = Shape(polygon(flap), color, Stroke(color, 2 * bleed, join="round"))
        yield Group((filled,), clip=Clip(rectangle(area)))
    yield Group((Group(face.items, panel.matrix),), clip=Clip(rectangle(panel.reach(bleed))))


def _guides(net: Net, renderer: Renderer) -> Iterator[Item]:
    yield from marks.cut_line((*polygon(net.outline), *marks.lines(net.slits)))
    yield Shape(marks.lines(list(net.folds)), stroke=_FOLD)
    phrase = renderer.deck.edition.phrase
    typesetter, flap, bleed = renderer.tools.typesetter, net.glue_flap, renderer.settings.bleed
    words = label(
        typesetter,
        phrase("Glue inside the back"),
        Box(0, bleed, flap.height, flap.width - bleed),
        7,
        "center",
    )
    yield Group(tuple(words), Matrix(0, -1, 1, 0, flap.x, flap.bottom))
    beside_the_lid = Box(net.width + bleed + 2, 0, RULER_LENGTH, 2.6)
    if renderer.settings.ruler and beside_the_lid.right < net.size.width:
        yield ruler_scale(beside_the_lid.x, beside_the_lid.bottom)
        caption = beside_the_lid._replace(y=beside_the_lid.bottom)
        yield from label(typesetter, phrase("The ruler is {n} mm at actual size", n=RULER_LENGTH), caption, 6)
    below_front = Box(net.width + net.depth + 1, flap.bottom + bleed + 2, net.width - 2, net.tongue)
    how = phrase("Cut the solid lines.") + "\n" + phrase("Fold the dotted lines away from you.")
    yield from label(typesetter, how, below_front, min(7, net.width / 7), "center", "top")
