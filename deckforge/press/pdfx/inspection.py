"""Reads a finished file, and says in what ways it is not what a press asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pikepdf
from PIL import Image

from deckforge.findings.finding import BadValue
from deckforge.press.painter import POINTS_PER_MM
from deckforge.press.pdfx.inks import Ink, Inks, most_ink
from deckforge.press.pdfx.writer import PDF_VERSION, STANDARD, PressJob

_OTHER_COLOR = {"rg", "RG", "cs", "CS", "sc", "SC", "scn", "SCN", "sh", "INLINE IMAGE"}
_SHOWS_TEXT = {"Tj", "TJ", "'", '"'}
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
_TOLERANCE = 0.01  # points


def faults_in(path: Path, job: PressJob) -> list[str]:
    """Each reads on from "the file"."""
    with pikepdf.open(path) as pdf:
        faults = list(_declaration_faults(pdf))
        try:
            inks = Inks(pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes(), job.ink_limit)
        except (AttributeError, LookupError, BadValue):
            return [*faults, "has no CMYK output profile"]
        for page in pdf.pages:
            faults += (*_box_faults(page.obj, job), *_content_faults(page, inks))
        for item in pdf.objects:
            faults += _object_faults(item, job.ink_limit)
    return list(dict.fromkeys(faults))


def _declaration_faults(pdf: pikepdf.Pdf) -> Iterator[str]:
    info = pdf.docinfo
    if pdf.pdf_version > PDF_VERSION or info.get("/GTS_PDFXVersion") != STANDARD:
        yield f"is not marked as {STANDARD}"
    complete = all(str(info.get(key) or "") for key in ("/Title", "/CreationDate", "/ModDate"))
    if not complete or str(info.get("/Trapped")) not in ("/True", "/False") or "/ID" not in pdf.trailer:
        yield "lacks a title, a date, an id or its trapping state"


def _box_faults(page: Any, job: PressJob) -> Iterator[str]:
    width, height = (side * POINTS_PER_MM for side in job.page)
    x, y = (width - job.trim.width * POINTS_PER_MM) / 2, (height - job.trim.height * POINTS_PER_MM) / 2
    whole = (0, 0, width, height)
    for name, wanted in {
        "MediaBox": whole,
        "BleedBox": whole,
        "TrimBox": (x, y, width - x, height - y),
    }.items():
        box = page.get(f"/{name}")
        if box is None or any(abs(float(a) - b) > _TOLERANCE for a, b in zip(box, wanted, strict=True)):
            yield f"has a wrong or missing {name}"


def _content_faults(owner: Any, inks: Inks) -> Iterator[str]:
    fill: Ink = (0, 0, 0, 1)
    saved: list[Ink] = []
    for instruction in pikepdf.parse_content_stream(owner):
        operator = str(instruction.operator)
        if operator == "q":
            saved.append(fill)
        elif operator == "Q" and saved:
            fill = saved.pop()
        elif operator in _OTHER_COLOR:
            yield "has colour that is not CMYK"
        elif operator in ("k", "K"):
            ink = tuple(map(float, instruction.operands))
            fill = ink if operator == "k" else fill
            if sum(ink) * 100 > inks.limit + 1e-6:
                yield f"has more than {inks.limit:g}% ink"
        elif operator in _SHOWS_TEXT and any(fill[:3]) and inks.looks_black(fill):
            yield "has black text in more than one ink"
        elif operator == "Do" and owner.Resources.XObject[instruction.operands[0]].Subtype != "/Image":
            yield "has drawing that was not flattened"


def _object_faults(item: Any, ink_limit: float) -> Iterator[str]:
    if not isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
        return
    states = item.get("/Resources", pikepdf.Dictionary()).get("/ExtGState", pikepdf.Dictionary())
    for part in (item, *(states[name] for name in states.keys())):  # noqa: SIM118
        blends = "/Group" in part or "/SMask" in part or part.get("/BM") not in (None, "/Normal")
        if blends or any(float(part[key]) < 1 for key in ("/ca", "/CA") if key in part):
            yield "has transparency"
    if item.get("/Type") == "/Font" and item.get("/Subtype") not in ("/Type0", "/Type3"):
        descriptor = item.get("/FontDescriptor", pikepdf.Dictionary())
        if not any(key in descriptor for key in _FONT_FILES):
            yield "has a font that is not embedded"
    if item.get("/Subtype") != "/Image":
        return
    if item.get("/ColorSpace") != "/DeviceCMYK":
        yield "has colour that is not CMYK"
    elif (
        most_ink(Image.frombytes("CMYK", (int(item.Width), int(item.Height)), item.read_bytes())) > ink_limit
    ):
        yield f"has more than {ink_limit:g}% ink"
