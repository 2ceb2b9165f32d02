"""Seeded tables of every shape, text length and script, for any card size."""

import csv
import io
import json

from tests.workbooks import Styled, xlsx

SIZES = ["poker", "poker", "standard", "tarot", "mini", "mini-us", "square", "88x63mm", "10x10mm", "200x12mm",
         "25x140mm", "300x420mm"]  # fmt: skip
_HEADINGS = [
    *(
        "Name",
        "Title",
        "Text",
        "Effect",
        "Flavor",
        "Cost",
        "Price",
        "Power",
        "Type",
        "Suit",
        "Colour",
        "Rank",
    ),
    *("Notes", "ID", "Art", "Artist", "Back", "Layout", "Rulings", "Set", "Line 1", "Line 2", "Flies?", "#"),
    *("Bonus num", "Bonus type", "Sheet", "if", "items", "2nd {{ odd }} 'key' \"*\"", "🌾", "शक्ति", "名前"),
    *("W" * 70, "", "50%", "{% raw %}", "deckforge"),
]
_WORDS = [
    ["Draw", "two", "cards.", "Quickly,", "gypsy", "jog", "Ångström", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"],
    ["Крот", "роет", "щедро.", "Ψυχή", "Żółw"],
    ["もぐら", "は掘る。", "防御力", "두더지", "鼹鼠"],
    ["الخلد", "يحفر", "חפרפרת", "दिन", "दान", "ตัวตุ่นขุดดินทั้งวันทั้งคืน"],
    ["🐀", "👩‍🚀", "🇸🇪", "❤️", "★", "\U0010fffd", "\u0301", "\u200b", "Z̴̧̢͖͍̈́̓a̷̱̐l̶g̸o"],
    ["{coin}", "{a.png}", "**", "*", "2*3", "[[Nobody]]", "{red:x}", "{{ name }}", "{{ 1 + 1 }}", "{%", "\\",
     "<b>", "</i>", "<br>", "%n", ":sun:", "&amp;", "^", "#", "'", '"', "-", "|", "_x_", "{", "}",
     "[[", "]]"],
]  # fmt: skip


def _column(rng):
    """A function that gives its cells."""
    words = [word for script in rng.sample(_WORDS, rng.choice([1, 1, 2, 6])) for word in script]

    def text(most):
        count = rng.randint(1, most)
        return "".join(rng.choice(words) + rng.choice("     \n") for _ in range(count)).strip()

    few = [text(2) for _ in range(3)]
    return rng.choice(
        [
            lambda: rng.randint(0, 9),
            lambda: rng.choice([0, 0, 12000, -3, 0.5, 123456789012, "X", "-"]),
            lambda: rng.choice(["X", "X", None]),
            lambda: rng.random() < 0.5,
            lambda: rng.choice(["red", "#ffeecc", "blue"]),
            lambda: rng.choice(["#123456", "#ffffff"]),
            lambda: rng.choice(["gone.png", "a/b.svg", "../x.jpg", "C:\\x\\y.png"]),
            lambda: rng.choice(few),
            lambda: text(3),
            lambda: text(3),
            lambda: text(30),
            lambda: text(rng.choice([10, 150, 600]))[:19_000],
        ]
    )


def random_file(rng):
    """A file's name and content."""
    width = rng.choice([1, 2, 3, 4, 6, 9, 15, 40])
    headings = rng.sample(_HEADINGS, min(width, 20)) + [f"Field {n}" for n in range(width - 20)]
    columns = [_column(rng) for _ in headings]
    rows = [[cell() if rng.random() < 0.85 else None for cell in columns] for _ in range(rng.randint(1, 4))]
    if "Name" in headings:
        rows[0][headings.index("Name")] = "Mole"
    rows[0][0] = "Mole"
    match rng.choice(["csv", "xlsx", "json"]):
        case "csv":
            csv.writer(text := io.StringIO()).writerows([headings, *rows])
            return "a.csv", text.getvalue().encode()
        case "xlsx":
            styled = [[_styled(cell, rng) for cell in row] for row in rows]
            return "a.xlsx", xlsx({"Deck": [headings, *styled]})
    records = [{h: _nested(c, rng) for h, c in zip(headings, row, strict=True) if h} for row in rows]
    return "a.json", json.dumps([{"Card": "Mole"} | record for record in records]).encode()


def _styled(cell, rng):
    if isinstance(cell, bool) or cell is None or rng.random() < 0.7:
        return cell
    return (
        Styled(cell, bold=True) if isinstance(cell, str) else Styled(cell, rng.choice(["0%", "0.0", "m/d"]))
    )


def _nested(cell, rng):
    return rng.choice([cell] * 12 + [[cell, cell], {"a": cell, "b c": 1}, [{"name": cell, "cost": 1}]])
