"""Writes small workbooks, so that each test shows what is in its own."""

import io
import zipfile
from typing import NamedTuple
from xml.sax.saxutils import escape

from deckforge.deck.spreadsheets.sheet import column_letters

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
_OFFICE = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


class Formula(NamedTuple):
    text: str
    stored: object = None


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def _excel_cell(place, value):
    if isinstance(value, Formula):
        kind = ' t="e"' if str(value.stored).startswith("#") else ""
        return f'<c r="{place}"{kind}><f>{value.text}</f><v>{value.stored or ""}</v></c>'
    if isinstance(value, bool):
        return f'<c r="{place}" t="b"><v>{int(value)}</v></c>'
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>'
    return "" if value is None else f'<c r="{place}"><v>{value!r}</v></c>'


def _excel_row(number, values):
    cells = "".join(_excel_cell(f"{column_letters(n)}{number}", value) for n, value in enumerate(values))
    return f'<row r="{number}">{cells}</row>'


def xlsx(sheets, *, hidden=(), merged="", last_row="", shared_text=""):
    parts = {"xl/sharedStrings.xml": f"<sst {_MAIN}><si><t>{shared_text}</t></si></sst>"}
    listed = related = ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        cells = "".join(_excel_row(number, row) for number, row in enumerate(rows, 1))
        merges = f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>' if merged else ""
        sheet = f"<worksheet {_MAIN}><sheetData>{cells}{last_row}</sheetData>{merges}</worksheet>"
        parts[f"xl/worksheets/sheet{n}.xml"] = sheet
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    main = f'<Relationship Id="r0" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships {_PACKAGE}>{main}</Relationships>"
    parts["xl/workbook.xml"] = (
        f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
    )
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships {_PACKAGE}>{related}</Relationships>"
    return zipped(parts)


def _open_cell(value):
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, str):
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def ods(rows, *, repeat_last=1):
    """Ends in a million empty rows, as LibreOffice's do."""
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'.format
    table = "".join(
        row(repeat_last if cells is rows[-1] else 1, "".join(map(_open_cell, cells))) for cells in rows
    )
    table += row(1_048_000, '<table:table-cell table:number-columns-repeated="1024"/>')
    body = f'<office:spreadsheet><table:table table:name="Deck">{table}</table:table></office:spreadsheet>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {_OFFICE}><office:body>{body}</office:body>"
            "</office:document-content>",
        }
    )
