import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge.findings.finding import DeckError, Source
from deckforge.project.project import Project

CLEAN = """\
game: {ruleset: singularity}
cards:
  - name: Café’s Net
    kind: technology
    points: {bio: 2}
  - name: Second
    kind: event
    requires: [Café’s Net]
"""


@pytest.fixture
def cards(write, run):
    def listed(content):
        write("cards.yaml", content)
        return json.loads(run("cards --format json").stdout)

    return listed


@pytest.fixture
def fault(write):
    def only_finding(content):
        write("cards.yaml", content)
        try:
            findings = Project.open().deck.findings
        except DeckError as error:
            findings = error.findings
        (finding,) = findings
        return finding

    return only_finding


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(
            CLEAN.replace(old, new).encode()
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("\n", "  \n\n"),
                ("Net]\n", "Net]"),
                ("kind: technology", "Kind: Tech"),
                ("technology", "TECHNOLOGY"),
                ("{bio: 2}", '{Bio: "2"}'),
                ("bio: 2", "bio: 2.0"),
                ("[Café’s Net]", "cafe\u0301's  net"),
                ("name: Second", 'Name :   " Second "'),
                ("cards:", "Cards:"),
                ("game:", "---\ngame:"),
            ]
        ),
    ],
    ids=range(17),
)
def test_a_file_as_people_save_and_type_it_gives_the_clean_result(cards, saved):
    assert cards(saved) == cards(CLEAN)


def test_values_keep_their_spelling(cards):
    (card,) = cards("""
        fields: {foil: bool}
        cards:
          - {name: No, id: 010, version: 1.10, bonus: +1, time: "1:30", cost: 3, half: 0.5,
             on: yes, real: true,
             foil: Yes, day: 2002-01-02, hex: 0x10, empty: , icon: {coin}}
    """)
    assert card == {
        "name": "No",
        "id": "010",
        "copies": 1,
        "version": "1.10",
        "bonus": "+1",
        "time": "1:30",
        "cost": 3,
        "half": 0.5,
        "on": "yes",
        "real": True,
        "foil": True,
        "day": "2002-01-02",
        "hex": "0x10",
        "icon": "{coin}",
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("National (In)security", "national-in-security"),
        ("Wait...", "wait"),
        ("../x", "x"),
        ("ﬁ_Ｘ", "fi-x"),
        ("もぐら", "もぐら"),
        ("★", "black-star"),
    ],
)
def test_default_ids(cards, name, expected):
    assert cards(f"cards: [name: {name}]")[0]["id"] == expected


def test_defaults_anchors_and_merges(cards):
    listed = cards("""
        x-beast: &beast {faction: Beast, cost: 1}
        defaults: {artist: Unknown, copies: 2}
        cards:
          - {name: A, <<: *beast, cost: 5}
          - {name: B, artist: Me, copies: 0, Cost: 2}
    """)
    assert listed == [
        {"name": "A", "id": "a", "copies": 2, "artist": "Unknown", "cost": 5, "faction": "Beast"},
        {"name": "B", "id": "b", "copies": 0, "artist": "Me", "cost": 2},
    ]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_value_knows_its_line_and_column(write, newline):
    write(
        "cards.yaml",
        "cards:\n  - name: もぐら 🐀\n    tags: [é, two]\n".replace("\n", newline).encode("utf-16"),
    )
    (card,) = Project.open().deck.cards
    place = card.fields["tags"].place_of(1)
    assert (place.line, place.column, place.text) == (3, 15, "two")


@pytest.mark.parametrize(
    ("line", "code", "column", "advice"),
    [
        ("text: Draw #2 now", "lost-text", 11, '"Draw #2 now"'),
        ("color: #000000", "lost-text", 12, '"#000000"'),
        ("text: &more words", "lost-text", 11, '"&more words"'),
        ("text: {coin} each turn", "syntax", 11, 'text: "{coin} each turn"'),
        ("text: Cost: 2", "syntax", 11, 'text: "Cost: 2"'),
        ("text: **Flying** high", "syntax", 11, 'text: "**Flying** high"'),
        ("text: *Swift* feet", "syntax", 11, 'text: "*Swift* feet"'),
        ("text: [[A]] attacks", "syntax", 11, 'text: "[[A]] attacks"'),
        ('text: "Run," he said', "syntax", 11, """text: '"Run," he said'"""),
        ('text: "Never closed', "syntax", 11, 'add " at the end'),
        ("text: !!python/name:os.getcwd", "syntax", 11, "text: "),
        ("cost:2", "syntax", 5, "cost: 2"),
        ("points: {bio:2}", "syntax", 14, "bio: 2"),
        ("extra: {title: Fear, and Doubt}", "syntax", 26, "quotes"),
        ("points: {bio: 2", "syntax", 13, "}"),
        ("text: bell\a", "syntax", 15, "delete"),
        ("copies: two", "bad-value", 13, "digits"),
        ("copies: -1", "bad-value", 13, "0"),
        ("copies: 480213", "limit", 13, "belongs here"),
        ("text: [a, b]", "bad-value", 11, "quotes"),
        ("deckforge: {ignor: {}}", "unknown-key", 17, '"ignore"'),
    ],
)
def test_a_slip_is_explained_at_its_place(fault, line, code, column, advice):
    finding = fault(f"cards:\n  - name: A\n    {line}\n    flavor: Fine\n")
    assert (finding.code, finding.place.line, finding.place.column) == (code, 3, column)
    assert advice in finding.hint


def test_an_ordinary_comment_is_no_fault(write):
    write(
        "cards.yaml", "#cards\ncards: # all\n  - name: A # first\n    cost: 2 #low\n    text: '#1' #quoted\n"
    )
    assert Project.open().deck.findings == ()


def test_a_tab_is_named(fault):
    finding = fault(b"cards:\n  - name: A\n\ttext: B\n")
    assert "tab" in finding.message and finding.place.line == 3 and "spaces" in finding.hint


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("cards:\n  - name: A\n    name: B", "duplicate-key"),
        ("cards:\n  - name: A\n    Name: B", "duplicate-key"),
        ("cards:\n  - name: A b\n  - name: a-B", "duplicate-id"),
    ],
)
def test_a_repeat_names_both_lines(fault, content, code):
    finding = fault(content)
    assert (finding.code, finding.notes[0].place.line, finding.place.line) == (code, 2, 3)
    assert "2" in finding.message and "3" in finding.message


LAUGHS = "x-0: &a0 [x]\n" + "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ("", "missing-key", "cards:"),
        ("- name: A", "missing-key", "above the first card"),
        ("cards:\n  name: A", "bad-value", '"- "'),
        ("cards: [A]", "bad-value", "- name:"),
        ("cards: [title: A]", "missing-key", '"title"'),
        ("crads: [name: A]", "unknown-key", '"cards"'),
        ("format: 2\nnovel: 1", "newer-format", "format 2"),
        ("game: {ruleset: singularty}\ncards: []", "unknown-ruleset", '"singularity"'),
        ("print: {card: pokr}\ncards: []", "bad-value", '"poker"'),
        ("print: {card: 2.5x3.5}\ncards: []", "bad-value", "unit"),
        ("cards: []\n---\ncards: []", "syntax", "second document"),
        (CLEAN.replace("requires", "requries"), "unknown-key", '"requires"'),
        ("cards: " + "[" * 100_000, "limit", "50 levels"),
        (LAUGHS, "limit", "aliases"),
        ("cards:\n" + "".join(f"- {{name: A{n}, copies: 9999}}\n" for n in range(21)), "limit", "200,000"),
        (b"#" * 33 * 1024 * 1024, "limit", "32 MB"),
        ("cards: [name: Крот]".encode("cp1251"), "guessed-encoding", "Êðîò"),
        ("cards: [name: Żółw".encode() + b"\xe9]", "encoding", "UTF-8"),
        (b"PK\x03\x04", "encoding", "spreadsheet"),
    ],
    ids=range(19),
)
def test_a_deck_that_cannot_be_read(fault, content, code, words):
    finding = fault(content)
    assert finding.code == code and words in finding.message + finding.hint


PIECES = [*"\n\n-:,[]{}#&*!|>'\"\t?%", ": ", "- ", "  ", "name", "copies", "effects", "any", "<<", "1", "é"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4)
)
def test_any_mangling_gives_a_deck_or_findings_that_can_be_shown(edits):
    from pathlib import Path

    from deckforge.findings.report import as_text

    text = CLEAN
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        findings = Project.from_source(Source(Path("cards.yaml"), text)).deck.findings
    except DeckError as error:
        findings = error.findings
        assert findings
    assert all(finding.hint and 0 <= finding.place.start <= len(text) for finding in findings)
    assert bool(as_text(findings)) == bool(findings)
