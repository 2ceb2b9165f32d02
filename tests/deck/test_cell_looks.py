"""How a workbook's cells are shown, which is read beside their stored values."""

import datetime
import random
from pathlib import Path

import pytest

from deckforge.deck.number_formats import LONGEST, shown
from deckforge.deck.spreadsheets.sheet import CellLook, TextRun
from deckforge.deck.spreadsheets.workbook import read_workbook
from deckforge.findings.finding import BadValue, DeckError
from tests.workbooks import Formula, Styled, ods, unzipped, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
RULE = [Styled("Swarm.", bold=True), " Draw ", Styled("three ", struck=True), "two."]
RULE_RUNS = (TextRun("Swarm.", bold=True), TextRun(" Draw "), TextRun("three ", struck=True), TextRun("two."))


def read(data):
    return read_workbook(Path("cards.xlsx"), data)[0]


def changed(workbook, part, old, new):
    parts = unzipped(workbook)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


def look_of(cell):
    sheet = read(xlsx({"Deck": [[cell]]}))
    assert sheet.looks_known
    return sheet.looks.get((1, 0))


def plain(text, code=""):
    return CellLook((TextRun(text),), code)


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.25, "0%", "25%"),
        (0.25, "0.#%", "25%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (0.1 + 0.2, "0.00000000000000000", "0.30000000000000000"),
        (1 / 3, "General", "0.333333333"),
        (1.5, "# ??/??", "1 1/2"),
        (1.5, "#\\ ?/?", "1 1/2"),
        (2, "# ?/?", "2"),
        (1.5, "?/8", "12/8"),
        (7, "0\\/10", "7/10"),
        (10, '0.##" kg"', "10 kg"),
        (1.5, "0.0?%", "150.0%"),
        (3, "+0;-0;0", "+3"),
        (-3, "\\+General;\\-General", "-3"),
        (-3, "0;@", "-3"),
        (-3, "0;", ""),
        (7, "000", "007"),
        (7, "[$-409]0", "7"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (-1234.5, ACCOUNTING, "$(1,234.50)"),
        (0, ACCOUNTING, "$-"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (45293, "dd.mm.yyyy", "02.01.2024"),
        (45293, "m/d", "1/2"),
        ((10 * 3600 + 30 * 60 + 45) / 86400, "h:mm", "10:30"),
        (1.5, "[h]:mm", "36:00"),
        (61.5 / 86400, "m:ss.0", "1:01.5"),
    ],
)
def test_a_number_is_shown_as_a_spreadsheet_shows_it(number, code, text):
    assert shown(number, code) == text


@pytest.mark.parametrize(
    ("number", "code"),
    [
        (1, "percent"),
        (1, "0 gold"),
        (1, '0" gold'),
        (1, "[Red0"),
        (1, "0;0;0;@;0"),
        (1, "0" * (LONGEST + 1)),
        (1e308, "0"),
        (float("inf"), "0"),
        (float("nan"), "h:mm"),
        (-1, "yyyy"),
        (1e12, "yyyy"),
    ],
)
def test_a_code_that_cannot_be_used_is_refused_with_a_hint(number, code):
    with pytest.raises(BadValue) as raised:
        shown(number, code)
    assert "0%" in raised.value.hint


def test_any_code_gives_a_short_text_or_is_refused():
    chance, given = random.Random(1), 0
    symbols = [*'00##??.,%/ ;"\\_*@[]$-+8dmyhs', "E+", "General", "[>1]", "[h]", "[$€-1]", "AM/PM"]
    for _ in range(3000):
        code = "".join(chance.choices(symbols, k=chance.randint(1, 7)))
        try:
            text = shown(chance.choice([0, -1.5, 1 / 3, 45293, 1e300, 1e-300]), code)
        except BadValue:
            continue
        given += 1
        assert len(text) <= LONGEST and text.isprintable(), code
    assert given > 1000


@pytest.mark.parametrize(
    ("cell", "look"),
    [
        ("Mole", None),
        (2.5, None),
        (123456789012, None),
        (Styled(3, "0"), None),
        (Styled("3", "@"), None),
        (Styled(True, bold=True), None),
        (["Draw ", Styled("two")], None),
        (1 / 3, plain("0.333333333", "General")),
        (Styled(0.25, 9), plain("25%", "0%")),
        (Styled(Formula("1/3", 1 / 3), "0.0"), plain("0.3", "0.0")),
        (Styled(0, "0;-0;"), CellLook((), "0;-0;")),
        (Styled(3, bold=True), CellLook((TextRun("3", bold=True),))),
        (Styled(" Old ", italic=True, struck=True), CellLook((TextRun("Old", italic=True, struck=True),))),
        (Styled("2", '"Cost: "@'), plain("Cost: 2")),
        (Styled("secret", ";;;"), CellLook(())),
        (Styled(datetime.date(2024, 1, 2), "m/d"), plain("1/2")),
        (Styled(datetime.date(2024, 1, 2), 16), plain("2-Jan")),
        (Styled(datetime.date(2024, 1, 2), 14), None),
        (RULE, CellLook(RULE_RUNS)),
        (
            Styled(["All ", Styled("but this")], bold=True),
            CellLook((TextRun("All ", bold=True), TextRun("but this"))),
        ),
        (
            ["CO", Styled("2", position="subscript"), " 10", Styled("-3", position="superscript")],
            plain("CO₂ 10⁻³"),
        ),
        (
            [Styled(" ", bold=True), "a_x000D_\nb", Styled("c ", bold=True)],
            CellLook((TextRun("a\nb"), TextRun("c", True))),
        ),
    ],
)
def test_the_look_of_a_cell(cell, look):
    assert look_of(cell) == look


def test_stored_values_are_not_changed_by_their_looks():
    row = [Styled(0.25, "0%"), 1 / 3, Styled(datetime.date(2024, 1, 2), "m/d"), RULE]
    stored = ["0.25", "0.333333333333333", "2024-01-02", "Swarm. Draw three two."]
    assert read(xlsx({"Deck": [row]})).rows[0].cells == stored


def test_a_shared_text_has_its_runs_without_its_pronunciation():
    runs = '<r><rPr><b val="0"/><i val="true"/></rPr><t>竜</t></r><r><t>王</t></r>'
    runs += '<rPh sb="0" eb="1"><t>りゅう</t></rPh>'
    book = xlsx({"Deck": []}, last_row='<row><c/><c t="s"><v>0</v></c></row>')
    assert read(changed(book, "xl/sharedStrings.xml", "<t></t>", runs)).looks == {
        (1, 1): CellLook((TextRun("竜", italic=True), TextRun("王")))
    }


def test_dates_from_1904_and_spelled_out():
    book = xlsx({"Deck": [[Styled(1, "d mmm yyyy")]]})
    old_mac = changed(book, "xl/workbook.xml", "<sheets>", '<workbookPr date1904="1"/><sheets>')
    assert read(old_mac).looks[1, 0] == plain("2 Jan 1904")
    assert read(changed(book, SHEET, "><v>1<", ' t="d"><v>2024-03-01T00:00:00Z<')).looks[1, 0] == plain(
        "1 Mar 2024"
    )


def test_tags_may_have_a_prefix():
    parts = unzipped(xlsx({"Deck": [[Styled(0.5, "0%"), RULE]]}))
    for name in (SHEET, "xl/styles.xml"):
        parts[name] = parts[name].replace("<", "<x:").replace("<x:/", "</x:").replace("xmlns=", "xmlns:x=")
    assert read(zipped(parts)).looks == {(1, 0): plain("50%", "0%"), (1, 1): CellLook(RULE_RUNS)}


def test_a_long_sheet_is_read_to_its_end():
    sheet = read(xlsx({"Deck": [[RULE, Styled(n, "0.0")] for n in range(1, 801)]}))
    assert len(sheet.looks) == 1600
    assert all(
        sheet.looks[n, 0].runs == RULE_RUNS and sheet.looks[n, 1].text == f"{n}.0" for n in range(1, 801)
    )


def test_what_is_hidden_merged_and_worked_out():
    rows = [
        ["a", "b", Formula("1+1", 2)],
        [Styled(0.5, "0%"), "b"],
        [Styled(None, bold=True), "b"],
        ["a"],
        ["a"],
    ]
    sheet = read(
        xlsx({"Deck": rows}, hidden_rows=[2], filtered_rows=[4], hidden_columns=[1], merged="A2:A3 A5:B5")
    )
    assert (sheet.hidden_rows, sheet.filtered_rows, sheet.hidden_columns) == ({2}, {4}, {1})
    assert sheet.merges == [(2, 0, 3, 0), (5, 0, 5, 1)]
    assert sheet.formulas == {(1, 2)}
    assert sheet.looks_known and sheet.looks == dict.fromkeys([(2, 0), (3, 0)], plain("50%", "0%"))


def test_only_a_filter_that_is_in_use_hides_rows():
    book = xlsx({"Deck": [["a"], ["b"]]}, filtered_rows=[2])
    parts = unzipped(book)
    rule = parts[SHEET][parts[SHEET].index("<autoFilter") : parts[SHEET].index("</worksheet>")]
    for unused in ('<autoFilter ref="A1:A2"/>', f"<customSheetViews><v>{rule}</v></customSheetViews>"):
        sheet = read(changed(book, SHEET, rule, unused))
        assert (sheet.hidden_rows, sheet.filtered_rows) == ({2}, set())
    parts[SHEET] = parts[SHEET].replace(rule, '<tableParts><tablePart r:id="t"/></tableParts>')
    parts["xl/worksheets/_rels/sheet1.xml.rels"] = (
        '<a><Relationship Id="t" Target="../tables/table1.xml"/></a>'
    )
    parts["xl/tables/table1.xml"] = f"<table>{rule}</table>"
    assert read(zipped(parts)).filtered_rows == {2}


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", 'fontId="1"', 'fontId="9"'),
        ("xl/styles.xml", "<fonts>", "<fonts><a>"),
        ("xl/styles.xml", "<styleSheet", '<!DOCTYPE a [<!ENTITY b "c">]><styleSheet'),
        ("xl/styles.xml", '"0%"', '"[0%"'),
        (SHEET, 's="1"', 's="9"'),
    ],
)
def test_damaged_styles_cost_only_the_looks(part, old, new):
    sheet = read(changed(xlsx({"Deck": [[Styled(0.5, "0%")]]}, hidden_rows=[1]), part, old, new))
    assert (sheet.rows[0].cells, sheet.looks, sheet.looks_known, sheet.hidden_rows) == (
        ["0.5"],
        {},
        False,
        {1},
    )


def test_a_sheet_in_an_unknown_encoding_is_refused():
    book = changed(xlsx({"Deck": [["a"]]}), SHEET, "<work", '<?xml version="1.0" encoding="x"?><work')
    with pytest.raises(DeckError, match="is damaged"):
        read(book)


def test_endless_formatting_is_given_up(monkeypatch):
    monkeypatch.setattr("deckforge.limits.SHEET_CELLS", 10)
    sheet = read(xlsx({"Deck": [[RULE]] * 6}))
    assert len(sheet.rows) == 6 and not sheet.looks_known


OPEN_STYLES = """
<number:percentage-style style:name="N1">
  <number:number number:decimal-places="0" number:min-integer-digits="1"/>
  <number:text>%</number:text></number:percentage-style>
<number:number-style style:name="N2P0"><number:text>+</number:text>
  <number:number number:decimal-places="1" number:min-integer-digits="1"/></number:number-style>
<number:number-style style:name="N2"><number:text>-</number:text>
  <number:number number:decimal-places="1" number:min-integer-digits="1"/>
  <style:map style:condition="value()&gt;=0" style:apply-style-name="N2P0"/></number:number-style>
<number:number-style style:name="N3">
  <number:fraction number:min-integer-digits="0" number:min-denominator-digits="1"/></number:number-style>
<style:style style:name="share" style:family="table-cell" style:data-style-name="N1"/>
<style:style style:name="signed" style:family="table-cell" style:data-style-name="N2"/>
<style:style style:name="part" style:family="table-cell" style:data-style-name="N3"/>
<style:style style:name="strong" style:family="table-cell" style:parent-style-name="strong">
  <style:text-properties fo:font-weight="bold"/></style:style>
<style:style style:name="title" style:family="table-cell" style:parent-style-name="strong">
  <style:text-properties fo:font-style="italic"/></style:style>
<style:style style:name="gone" style:family="text">
  <style:text-properties fo:font-weight="normal" style:text-line-through-style="solid"/></style:style>
<style:style style:name="up" style:family="text">
  <style:text-properties style:text-position="super 58%"/></style:style>
"""


def open_cell(text, style="", value=None, more=""):
    kind = '"string"' if value is None else f'"float" office:value="{value}"'
    more += f' table:style-name="{style}"' * bool(style)
    return f"<table:table-cell office:value-type={kind} {more}><text:p>{text}</text:p></table:table-cell>"


def open_row(*cells, more=""):
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def open_document(table):
    book = changed(ods([]), "content.xml", '"Deck">', f'"Deck">{table}')
    styles = f"<office:automatic-styles>{OPEN_STYLES}</office:automatic-styles>"
    return changed(book, "content.xml", "<office:body>", f"{styles}<office:body>")


@pytest.mark.parametrize(
    ("cell", "look"),
    [
        (open_cell("Mole"), None),
        (open_cell('a<text:s text:c="2"/>b</text:p><text:p>c'), None),
        (open_cell("25%", "share", 0.25), plain("25%", "0%")),
        (open_cell("+2.0", "signed", 2), plain("+2.0", "+0.0;-0.0")),
        (open_cell("+2,0", "signed", 2), plain("+2,0")),
        (open_cell(" 1/2", "part", 0.5), plain("1/2", "# ?/?")),
        (open_cell("0.333333333333333", "", 0.333333333333333), plain("0.333333333", "General")),
        (open_cell("Mole", "title"), CellLook((TextRun("Mole", bold=True, italic=True),))),
        (open_cell('m<text:span text:style-name="up">2</text:span>'), plain("m²")),
        (
            open_cell('a <text:span text:style-name="gone">b</text:span>', "strong"),
            CellLook((TextRun("a ", bold=True), TextRun("b", struck=True))),
        ),
        (open_cell("1/2").replace('"string"', '"date" office:date-value="2024-01-02"'), plain("1/2")),
    ],
)
def test_the_look_of_an_open_document_cell(cell, look):
    sheet = read(open_document(open_row(cell)))
    assert sheet.looks_known and sheet.looks.get((1, 0)) == look


OPEN_TABLE = (
    '<table:table-column table:default-cell-style-name="strong"/>'
    '<table:table-column table:visibility="collapse" table:number-columns-repeated="16000"/>'
    + open_row(open_cell("a", more='table:number-columns-spanned="2"'), "<table:covered-table-cell/>")
    + "<table:table-row-group>"
    + open_row(
        open_cell("50%", "share", 0.5, 'table:number-columns-repeated="2"'),
        more='table:visibility="collapse" table:number-rows-repeated="2"',
    )
    + "</table:table-row-group>"
    + open_row(
        "<table:table-cell/>",
        open_cell("2", "", 2, 'table:formula="of:=2"'),
        more='table:visibility="filter"',
    )
)


def test_an_open_documents_rows_and_columns():
    sheet = read(open_document(OPEN_TABLE))
    assert (sheet.hidden_rows, sheet.filtered_rows, sheet.hidden_columns) == ({2, 3}, {4}, {1})
    assert (sheet.merges, sheet.formulas) == ([(1, 0, 1, 1)], {(4, 1)})
    repeated = dict.fromkeys([(2, 0), (2, 1), (3, 0), (3, 1)], plain("50%", "0%"))
    assert sheet.looks == {(1, 0): CellLook((TextRun("a", bold=True),))} | repeated


def test_an_old_excel_workbook():
    sheet = read((Path(__file__).parent / "formatted.xls").read_bytes())
    assert sheet.looks_known
    assert sheet.looks == {
        (1, 0): CellLook((TextRun("Name", bold=True),)),
        (2, 0): plain("25%", "0%"),
        (2, 1): plain("1/2"),
        (2, 2): CellLook(RULE_RUNS),
        (3, 0): CellLook((TextRun("🦇 "), TextRun("Bat", italic=True))),
    }
    assert (sheet.hidden_rows, sheet.filtered_rows, sheet.hidden_columns) == ({3}, {5}, {1})


def test_a_mangled_workbook_is_read_or_refused_and_its_codes_give_its_texts():
    chance, checked = random.Random(2), 0
    excel = xlsx({"Deck": [[Styled(0.5, "0%"), RULE, 1 / 3], [Styled(45293, 16)]]}, filtered_rows=[2])
    for _ in range(200):
        parts = unzipped(chance.choice([excel, open_document(OPEN_TABLE)]))
        name = chance.choice([name for name in (SHEET, "xl/styles.xml", "content.xml") if name in parts])
        between_quotes = parts[name].split('"')
        between_quotes[chance.randrange(1, len(between_quotes), 2)] = chance.choice(
            ["", "0", "-1", "x", "99", "1e9"]
        )
        try:
            sheet = read(zipped(parts | {name: '"'.join(between_quotes)}))
        except DeckError:
            continue
        rows = {row.number: row for row in sheet.rows}
        for (row, column), look in sheet.looks.items():
            if look.number_format:
                assert shown(float(rows[row].cell(column)), look.number_format) == look.text
                checked += 1
    assert checked > 200
