"""Icon sets in Iconify's JSON format."""

import json
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from deckforge import limits
from deckforge.files.folder import Folder, read_bytes
from deckforge.findings.finding import BadValue
from deckforge.layout.display.geometry import Box, Matrix

_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}
_LONGEST_CHAIN = 24
_GET_ANOTHER = "get a fresh copy of the set's JSON file"


@dataclass(frozen=True, eq=False)
class IconSet:
    path: str
    prefix: str
    data: dict[str, Any]
    info: dict[str, Any]

    @property
    def names(self) -> list[str]:
        return [*self.data["icons"], *_table(self.data, "aliases")]

    @property
    def credit(self) -> dict[str, str]:
        """Its `name`, `author` and `license`, and their addresses. Any but the first may be empty."""
        author, licence = _table(self.info, "author"), _table(self.info, "license")
        given = {
            "name": self.info.get("name") or self.prefix,
            "author": author.get("name"),
            "author_url": author.get("url"),
            "license": licence.get("title") or licence.get("spdx"),
            "license_url": licence.get("url"),
        }
        credit = {key: value if isinstance(value, str) else "" for key, value in given.items()}
        others = (key for key in ("author_url", "license_url") if not credit[key].startswith("http"))
        return credit | dict.fromkeys(others, "")

    def svg(self, name: str) -> bytes:
        """Raises BadValue."""
        chain = self._chain(name)
        given = _VIEW | {key: each[key] for each in (self.data, *chain) for key in _VIEW if key in each}
        turns = [each.get("rotate", 0) for each in chain]
        if not all(
            type(number) in (int, float) and abs(number) < 1e9 for number in (*given.values(), *turns)
        ):
            raise BadValue(f'has a size that is no number in the icon "{name}"', _GET_ANOTHER, "bad-art")
        view = Box(*given.values())
        across, down = ((-1) ** sum(bool(each.get(key)) for each in chain) for key in ("hFlip", "vFlip"))
        quarters = int(sum(turns)) % 4
        placing = Matrix.shift(-view.center[0], -view.center[1]).then(Matrix(a=across, d=down))
        numbers = " ".join(str(round(n, 6)) for n in placing.then(Matrix.rotation(90 * quarters)))
        width, height = (view.height, view.width) if quarters % 2 else (view.width, view.height)
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="{-width / 2} {-height / 2} {width} {height}">'
            f'<g transform="matrix({numbers})">{chain[0]["body"]}</g></svg>'
        ).encode(errors="replace")

    def _chain(self, name: str) -> list[dict[str, Any]]:
        """The icon itself, and then each alias on the way to this name."""
        chain: list[dict[str, Any]] = []
        wanted, aliases = name, _table(self.data, "aliases")
        while wanted not in self.data["icons"] and len(chain) < _LONGEST_CHAIN:
            chain.insert(0, _table(aliases, wanted))
            wanted = str(chain[0].get("parent"))
        if not isinstance((icon := _table(self.data["icons"], wanted)).get("body"), str):
            raise BadValue(f'has no drawing for the icon "{name}"', _GET_ANOTHER, "bad-art")
        return [icon, *chain]


def read_icon_sets(folder: Folder, paths: list[str]) -> tuple[list[IconSet], list[str]]:
    """Also says why each other file could not be read. A set's `info` may be a file of its own, as on npm."""
    documents, damaged = {}, []
    for path in (path for path in paths if path.lower().endswith(".json")):
        try:
            document = json.loads(read_bytes(folder.locate(path), limits.YAML_BYTES))
        except BadValue as fault:
            damaged.append(f"{path} {fault.message}; if the icon is in that set, {fault.hint}")
        except (ValueError, RecursionError):
            damaged.append(
                f"{path} cannot be read as JSON; if the icon is in that set, get a fresh copy of it"
            )
        else:
            documents[path] = document if isinstance(document, dict) else {}
    infos = {str(each.get("prefix")): each for each in documents.values() if "license" in each}
    sets = []
    for path, document in documents.items():
        if isinstance(document.get("icons"), dict):
            prefix = str(document.get("prefix") or PurePosixPath(path).stem)
            sets.append(IconSet(path, prefix, document, _table(document, "info") or infos.get(prefix, {})))
    return sets, damaged


def _table(parent: dict[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := parent.get(key), dict) else {}
