"""Finds the rules of an SVG's style sheets that hold on a light screen, where it was drawn."""

import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2  # type: ignore[import-untyped]

Rank = tuple[float, ...]
"""A rule's place in each @layer around it. The greater wins."""

_MEDIA = dict.fromkeys(
    ("all", "screen", "(prefers-color-scheme:light)", "(prefers-reduced-motion:no-preference)"), True
)
_MEDIA |= dict.fromkeys(
    (
        "print",
        "(prefers-color-scheme:dark)",
        "(prefers-reduced-motion:reduce)",
        "(prefers-reduced-motion)",
        "(forced-colors:active)",
    ),
    False,
)
_TERM = re.compile(r"\([^()]*+\)|[\w-]+")


class StyleSheets:
    def __init__(self) -> None:
        self.unread: list[str] = []
        self._layers: dict[tuple[Rank, object], int] = {}

    def rules(self, root: Element) -> Iterator[tuple[Any, Rank]]:
        for sheet in root.iter("style"):
            if sheet.text and self._holds(sheet.get("media", "")):
                yield from self._rules(tinycss2.parse_stylesheet(sheet.text), ())

    def _rules(self, nodes: list[Any], layer: Rank) -> Iterator[tuple[Any, Rank]]:
        for node in nodes:
            if node.type == "qualified-rule":
                if any(token.type == "{} block" for token in node.content):
                    self.unread.append(f"the rules nested in {tinycss2.serialize(node.prelude).strip()}")
                yield node, (*layer, math.inf)
            elif node.type == "at-rule":
                kind, about = node.lower_at_keyword, tinycss2.serialize(node.prelude).strip()
                inner = tinycss2.parse_rule_list(node.content or ())
                if kind == "layer":
                    layers = [self._layer(layer, name.strip()) for name in about.split(",")]
                    yield from self._rules(inner, layers[0])
                elif self._holds(about) if kind == "media" else kind == "supports" and about[:3] != "not":
                    yield from self._rules(inner, layer)
                elif kind in ("container", "scope"):
                    self.unread.append(f"@{kind} {about}")

    def _layer(self, layer: Rank, name: str) -> Rank:
        for part in name.split(".", 9):  # One with no name is like no other.
            layer += (self._layers.setdefault((layer, part or object()), len(self._layers)),)
        return layer

    def _holds(self, media: str) -> bool:
        answers = [_answer(query) for query in media.lower().split(",")]
        if None in answers and not any(answers):
            self.unread.append(f"@media {media}")
        return any(answers)


def _answer(query: str) -> bool | None:
    """None where it depends on the screen, as its width does."""
    terms = ["".join(term.split()) for term in _TERM.findall(query)]
    answers = [_MEDIA.get(term) for term in terms if term not in ("only", "not", "and")]
    if "or" in terms or (None in answers and False not in answers):
        return None
    return all(answers) != ("not" in terms)
