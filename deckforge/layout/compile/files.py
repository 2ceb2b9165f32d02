"""Reads layout files, and merges each with the one that it extends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from deckforge import limits
from deckforge.deck.parsing.convert import to_text, wrong
from deckforge.deck.parsing.reading import Reader, entries
from deckforge.deck.parsing.values import Table
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.files.folder import Folder
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source
from deckforge.layout.layers import KINDS
from deckforge.layout.layers.base import COMMON_OPTIONS
from deckforge.layout.problems import BUILT_IN_LAYOUTS
from deckforge.layout.stock import FORM_OPTIONS
from deckforge.names import fold, suggest

LAYOUT_FOLDER = "templates/cards"
SECTIONS = ("extends", *FORM_OPTIONS, "let", "styles", "layers")
CONTROLS = ("id", "if", "repeat", "as", "style")
_BUILT_IN = {
    name: BUILT_IN_LAYOUTS / f"{file}.yaml"
    for name, file in {
        "front": "front",
        "default": "front",
        "back": "back",
        "default-back": "back",
        "blank": "blank",
        "continued": "continued",
        "default-continued": "continued",
        "keywords": "keywords",
        "default-keywords": "keywords",
        "default-box": "box",
    }.items()
}
_ALL_OPTIONS = tuple(
    dict.fromkeys(name for kind in KINDS.values() for name in (*kind.options, *COMMON_OPTIONS))
)
_LONGEST_CHAIN = 20


class WrittenValue(NamedTuple):
    value: Any
    place: Place


WrittenValues = dict[str, WrittenValue]


@dataclass(frozen=True)
class LayerSpec:
    kind: str | None
    """None where it only changes an inherited layer."""
    settings: WrittenValues
    layers: tuple[LayerSpec, ...] | None
    place: Place

    @property
    def id(self) -> Any:
        return self.settings["id"].value if "id" in self.settings else None


@dataclass(frozen=True)
class LayoutSpec:
    let: WrittenValues = field(default_factory=dict)
    styles: dict[str, WrittenValues] = field(default_factory=dict)
    layers: tuple[LayerSpec, ...] = ()
    form: WrittenValues = field(default_factory=dict)

    def has_option(self, name: str) -> bool:
        everywhere = (*self.styles.values(), *(layer.settings for layer in _all_layers(self.layers)))
        return any(name in settings for settings in everywhere)


def _read_layout(path: Path) -> Source:
    """To detect an encoding takes as long as to draw some fifty cards."""
    return read_source(path, "utf-8" if path.parent == BUILT_IN_LAYOUTS else None)


class LayoutFiles:
    def __init__(self, folder: Folder, findings: list[Finding]) -> None:
        self.folder, self.reader = folder, Reader(findings)
        self._layers_read = 0
        self._source = cache(_read_layout)  # So that a fault in a layout that two extend is one finding.

    def own_names(self) -> dict[str, str]:
        """The deck's layouts, and their paths."""
        paths = map(PurePosixPath, self.folder.names_in(LAYOUT_FOLDER, "**/*"))
        layouts = [path for path in paths if path.suffix.lower() in (".yaml", ".yml")]
        return {str(path.relative_to(LAYOUT_FOLDER).with_suffix("")): str(path) for path in layouts}

    def locate(self, name: str) -> Path:
        self.folder.locate(f"{LAYOUT_FOLDER}/{name}")
        own, wanted = self.own_names(), fold(name).removesuffix(".yaml").removesuffix(".yml")
        for known, path in own.items():
            if fold(known) == wanted:
                return self.folder.locate(path)
        if wanted in _BUILT_IN:
            return _BUILT_IN[wanted]
        hint = suggest(name, {**own, "front": "", "back": ""})
        raise BadValue(f'there is no layout "{name}" in {LAYOUT_FOLDER}/', hint, "unknown-layout")

    def read(self, path: Path, extending: tuple[Path, ...] = ()) -> LayoutSpec:
        """Faults go to the findings, and what is at fault is left out."""
        try:
            source = self._source(path)
            document = read_yaml(source, self.reader.findings)
        except DeckError as error:
            self.reader.findings += error.findings
            return LayoutSpec()
        if not isinstance(document, Table):
            hint = 'start with a line "layers:", and list the layers under it'
            message = 'the layout has no "layers:" list' if source.text.strip() else f"{source.name} is empty"
            self.reader.report(Finding("missing-key", message, source.line(1), hint))
            return LayoutSpec()
        document = self.reader.known_keys(document, SECTIONS, "a layout")
        parent = self._parent(document, (*extending, path))
        styles = dict(parent.styles)
        for name in (table := self.reader.table(document, "styles", "styles: {title: {size: 12}}")):
            style = self.reader.table(table, name, f"{name}: {{size: 12}}")
            styles[name] = styles.get(name, {}) | _settings(
                self.reader.known_keys(style, _ALL_OPTIONS, "a style")
            )
        let = parent.let | _settings(self.reader.table(document, "let", "let: {accent: teal}"))
        self._layers_read = 0
        layers = self._merged(parent.layers, self._layers(document))
        form = {key: setting for key, setting in _settings(document).items() if key in FORM_OPTIONS}
        return LayoutSpec(let, styles, layers, parent.form | form)

    def _parent(self, document: Table, chain: tuple[Path, ...]) -> LayoutSpec:
        if not (name := self.reader.get(document, "extends", to_text, "")):
            return LayoutSpec()
        try:
            if (path := self.locate(name)) in chain or len(chain) > _LONGEST_CHAIN:
                hint = "extend another layout; the built-in ones are default, default-back and default-box"
                raise BadValue(f'extending "{name}" leads back to this layout', hint, "unknown-layout")
        except BadValue as fault:
            self.reader.report(fault.at(document.place_of("extends")))
            return LayoutSpec()
        return self.read(path, chain)

    def _layers(self, parent: Table) -> tuple[LayerSpec, ...]:
        return tuple(filter(None, (self._layer(*entry) for entry in entries(parent, "layers"))))

    def _layer(self, entry: Any, place: Place) -> LayerSpec | None:
        self._layers_read += 1
        if self._layers_read > limits.LAYERS_PER_CARD:
            message = f"the layout has more than the limit of {limits.LAYERS_PER_CARD:,} layers"
            raise DeckError(Finding("limit", message, place, "use repeat: for what recurs"))
        if not isinstance(entry, Table):
            hint = "write it like - rect: {box: trim, fill: navy}"
            self.reader.report(wrong(entry, "a kind with its options", hint).at(place, "a layer"))
            return None
        entry = self.reader.respelled(entry, {name: name for name in KINDS} | {"circle": "ellipse"})
        kinds = [key for key in entry if key in KINDS]
        if len(kinds) > 1:
            message, hint = f"{kinds[1]} is a second kind in one layer", f'put "- " before {kinds[1]}'
            self.reader.report(Finding("unknown-key", message, entry.key_place(kinds[1]), hint))
            return None
        if not kinds:
            return self._change(entry)
        kind = KINDS[name := kinds[0]]
        place, known = entry.key_place(name), (*kind.options, *COMMON_OPTIONS, *CONTROLS)
        known += ("layers",) * kind.holds_layers
        inside = self.reader.table(entry, name, f"{name}: {{box: [5, 5, 20, 10]}}")
        # Options may stand inside the kind or beside it, so that one indent too few does no harm.
        beside = Table(entry.source)
        for key in entry.keys() - {name}:
            beside.take(entry, key)
        table = self.reader.known_keys(inside, known, f"a {name} layer")
        for key in (beside := self.reader.known_keys(beside, known, f"a {name} layer")):
            table.take(beside, key)
        return self._spec(name, table, place)

    def _change(self, entry: Table) -> LayerSpec | None:
        if "id" in entry:
            known = (*_ALL_OPTIONS, *CONTROLS, "layers")
            return self._spec(None, self.reader.known_keys(entry, known, "a layer"), entry.place_of("id"))
        key = next((key for key in entry if key not in CONTROLS), "")
        message = f'there is no kind of layer called "{key}"' if key else "this layer has no kind"
        self.reader.report(Finding("unknown-key", message, entry.key_place(key), suggest(key, KINDS)))
        return None

    def _spec(self, kind: str | None, table: Table, place: Place) -> LayerSpec:
        layers = self._layers(table) if "layers" in table else None
        table.pop("layers", None)
        return LayerSpec(kind, _settings(table), layers, place)

    def _merged(self, inherited: tuple[LayerSpec, ...], own: tuple[LayerSpec, ...]) -> tuple[LayerSpec, ...]:
        ids = [layer.id for layer in _all_layers(inherited) if layer.id is not None]
        added = []
        for layer in own:
            if layer.id in ids:
                inherited = _changed(inherited, layer)
            else:
                added.append(layer)
        for layer in _all_layers(tuple(added)):
            if layer.kind is None:
                hint = suggest(str(layer.id), map(str, ids)) or f"give it a kind: {', '.join(KINDS)}"
                message = f'there is no inherited layer "{layer.id}" to change'
                self.reader.report(Finding("unknown-key", message, layer.place, hint))
        return (*inherited, *added)


def _settings(table: Table) -> WrittenValues:
    return {
        key: WrittenValue(value, table.place_of(key)) for key, value in table.items() if value is not None
    }


def _all_layers(layers: tuple[LayerSpec, ...]) -> Iterator[LayerSpec]:
    for layer in layers:
        yield layer
        yield from _all_layers(layer.layers or ())


def _changed(layers: tuple[LayerSpec, ...], change: LayerSpec) -> tuple[LayerSpec, ...]:
    def apply(layer: LayerSpec) -> LayerSpec:
        if layer.id != change.id:
            return replace(layer, layers=layer.layers and _changed(layer.layers, change))
        if change.kind not in (None, layer.kind):
            return change
        inner = layer.layers if change.layers is None else change.layers
        return replace(layer, settings=layer.settings | change.settings, layers=inner)

    return tuple(map(apply, layers))
