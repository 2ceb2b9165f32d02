"""Finds the picture that a cell names, as version 1 does: by its path, in a few usual folders."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from deckforge.files.folder import PICTURE_SUFFIXES, Folder, is_file
from deckforge.findings.finding import BadValue

_USUAL_FOLDERS = ("", "art", "images", "img", "pictures", "assets")


def find_picture(folder: Folder, beside: str, cell: str) -> Path | None:
    """`beside` is the spreadsheet's own folder, as a path inside `folder`."""
    path = PurePosixPath(cell.replace("\\", "/"))
    suffixes = ("",) if path.suffix.lower() in PICTURE_SUFFIXES else PICTURE_SUFFIXES
    for name in dict.fromkeys((str(path), path.name)):
        for base in dict.fromkeys((beside, "")):
            for subfolder in _USUAL_FOLDERS:
                for suffix in suffixes:
                    with suppress(BadValue):
                        if is_file(
                            found := folder.locate(str(PurePosixPath(base, subfolder, name + suffix)))
                        ):
                            return found
    return None


def home_for(cell: str) -> str:
    """Where in a deck that picture belongs."""
    path = PurePosixPath(cell.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in cell:
        return f"art/{path.name}"
    return str(path) if path.parts[:1] == ("art",) else f"art/{path}"
