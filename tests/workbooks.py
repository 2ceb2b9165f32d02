"""Writes small workbooks, so that each test shows what is in its own."""

import datetime
import io
import zipfile
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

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


class Styled(NamedTuple):
    """A cell with a format code or a font. Its value may be a list of texts, each plain or Styled."""

    value: object
    code: str | int = 0
    """A number is one of Excel's built-in formats."""
    bold: bool = False
    italic: bool = False
    struck: bool = False
    position: str = ""
    """superscript or subscript"""

    @property
    def font(self):
        marks = "<b/>" * self.bold + "<i/>" * self.italic + "<strike/>" * self.struck
        return marks + f'<vertAlign val="{self.position}"/>' * bool(self.position)


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def unzipped(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def _excel_text(text):
    if isinstance(text, Styled):
        return f"<rPr>{text.font}</rPr>{_excel_text(text.value)}"
    if isinstance(text, list):
        return "".join(f"<r>{_excel_text(run)}</r>" for run in text)
    return f'<t xml:space="preserve">{escape(text)}</t>'


def _excel_cell(place, value, styles):
    cell = f'c r="{place}"'
    if isinstance(value, Styled):
        cell += f' s="{styles.setdefault((value.font, value.code), len(styles))}"'
        value = value.value
    if isinstance(value, Formula):
        kind = ' t="e"' if str(value.stored).startswith("#") else ""
        return f"<{cell}{kind}><f>{value.text}</f><v>{value.stored or ''}</v></c>"
    if isinstance(value, bool):
        return f'<{cell} t="b"><v>{int(value)}</v></c>'
    if isinstance(value, datetime.date):
        value = (value - datetime.date(1899, 12, 30)).days
    if isinstance(value, str | list):
        return f'<{cell} t="inlineStr"><is>{_excel_text(value)}</is></c>'
    return "" if value is None else f"<{cell}><v>{value!r}</v></c>"


def _excel_row(number, values, styles, hidden):
    cells = "".join(
        _excel_cell(f"{column_letters(n)}{number}", value, styles) for n, value in enumerate(values)
    )
    return f'<row r="{number}"' + ' hidden="1"' * (number in hidden) + f">{cells}</row>"


def _excel_styles(styles):
    codes = fonts = listed = ""
    for n, (font, code) in enumerate(styles):
        if isinstance(code, str):
            codes += f'<numFmt numFmtId="{164 + n}" formatCode={quoteattr(code)}/>'
        fonts += f"<font>{font}</font>"
        listed += f'<xf numFmtId="{164 + n if isinstance(code, str) else code}" fontId="{n}"/>'
    lists = f"<numFmts>{codes}</numFmts><fonts>{fonts}</fonts><cellXfs>{listed}</cellXfs>"
    return f"<styleSheet {_MAIN}>{lists}</styleSheet>"


def xlsx(
    sheets,
    *,
    hidden=(),
    merged="",
    last_row="",
    shared_text="",
    hidden_rows=(),
    filtered_rows=(),
    hidden_columns=(),
):
    """Rows count from 1 and columns from 0. A filter starts on the row above the first that it hides."""
    parts = {"xl/sharedStrings.xml": f"<sst {_MAIN}><si><t>{shared_text}</t></si></sst>"}
    styles = {("", 0): 0}
    listed = related = after = ""
    columns = "".join(f'<col min="{n + 1}" max="{n + 1}" hidden="1"/>' for n in hidden_columns)
    columns = columns and f"<cols>{columns}</cols>"
    if filtered_rows:
        choice = '<filterColumn colId="0"><filters><filter val="x"/></filters></filterColumn>'
        after += f'<autoFilter ref="A{min(filtered_rows) - 1}:A{max(filtered_rows)}">{choice}</autoFilter>'
    if merged:
        after += (
            "<mergeCells>" + "".join(f'<mergeCell ref="{ref}"/>' for ref in merged.split()) + "</mergeCells>"
        )
    for n, (name, rows) in enumerate(sheets.items(), 1):
        cells = "".join(
            _excel_row(*row, styles, {*hidden_rows, *filtered_rows}) for row in enumerate(rows, 1)
        )
        sheet = f"<worksheet {_MAIN}>{columns}<sheetData>{cells}{last_row}</sheetData>{after}</worksheet>"
        parts[f"xl/worksheets/sheet{n}.xml"] = sheet
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        related += f'<Relationship Id="r{n}" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    parts["xl/styles.xml"] = _excel_styles(styles)
    related += f'<Relationship Id="styles" Type="{_RELATIONS}/styles" Target="styles.xml"/>'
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
