"""Which font a script gets, and that no text stops a prototype from printing."""

import json
import random
from pathlib import Path

import pytest

from deckforge.building.build import build
from deckforge.lint.linting import lint
from deckforge.project.project import Project
from tests.browser import skip_or_fail
from tests.samples import block_font


@pytest.mark.parametrize(
    ("text", "language", "region"),
    [
        ("한", "", "KR"),
        ("한", "ja", "KR"),
        ("骨 한", "", "KR"),
        ("骨\n**한**", "", "KR"),
        ("骨の", "", "JP"),
        ("の", "ko", "JP"),
        ("骨", "ko", "KR"),
        ("骨", "zh", "SC"),
        ("骨", "zh-Hans-HK", "SC"),
        ("骨", "zh-TW", "TC"),
        ("骨", "zh_Hant", "TC"),
        ("骨", "zh-Hant-HK", "HK"),
    ],
)
def test_the_font_suits_the_script_and_the_language(say, write, text, language, region):
    for each in ("HK", "JP", "KR", "SC", "TC"):
        write(f"fonts/{each}.otf", block_font(f"Blocks {each}", "한骨の"))
    assert say(text, language and f"language: {language}").letters()[0].font == f"Blocks{region}"


def test_korean_takes_the_computers_korean_font(say, monkeypatch):
    if not list(Path("/usr/share/fonts").rglob("NotoSansCJK*")):
        skip_or_fail("needs Debian's fonts-noto-cjk")
    monkeypatch.delenv("DECKFORGE_SYSTEM_FONTS")
    letters = say("「한국어」 漢字。", faults=["system-font"]).letters()
    assert {letter.font for letter in letters} == {"NotoSansCJKkr-Regular"}


def test_a_system_font_is_reported_once_for_the_deck(write, run, monkeypatch):
    monkeypatch.setenv(
        "DECKFORGE_SYSTEM_FONTS", str(write("system/a.otf", block_font("Blocks", "も")).parent)
    )
    write("cards.yaml", "cards:\n" + "".join(f"  - {{name: も {n}, text: も}}\n" for n in range(5)))
    (finding,) = json.loads(run("lint --format json").stdout)["findings"]
    assert (finding["code"], finding["line"]) == ("system-font", 2)
    assert run("lint --format github").stdout.count("::warning") == 1
    assert "1 warning" in run("lint").output
    assert len(lint().findings) == len(build(Project.open()).findings) == 1


_RANGES = [
    (0, 0x7F),
    (0x80, 0x36F),
    (0x300, 0x36F),
    (0x590, 0x8FF),
    (0x900, 0xEFF),
    (0x2000, 0x206F),
    (0x2000, 0x33FF),
    (0xFE00, 0xFFFF),
    (0x1F000, 0x1FAFF),
    (0xE0000, 0xE01FF),
    (0x10000, 0x10FFFF),
]
_AWKWARD = [*"\u200d\u200c\ufe0f\u20e3\ufffc\u202e\u202c\u2067\u2069\u00ad \n\x1cא1🇫🏽", "w" * 90]


def any_text(chance):
    def part():
        return (
            chance.choice(_AWKWARD) if chance.random() < 0.4 else chr(chance.randint(*chance.choice(_RANGES)))
        )

    text = "".join(part() for _ in range(chance.choice((1, 2, 3, 8, 40))))
    return '"' + "".join(f"\\U{ord(character):08x}" for character in text) + '"'


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", ["align: justify", "direction: rtl, case: upper, letter_spacing: 0.1"])
def test_no_text_stops_a_prototype(write, run, seed, options):
    chance = random.Random(seed)
    write(
        "cards.yaml", "cards:\n" + "".join(f"- {{name: C{n}, text: {any_text(chance)}}}\n" for n in range(60))
    )
    write(
        "templates/cards/front.yaml",
        f"""
        styles:
          text: {{missing: badge, overflow: ellipsis, {options}}}
        layers:
          - text: {{box: [5, 5, 30, 12], value: "{{{{ card.text }}}}", min_size: 7}}
        """,
    )
    assert "60 cards" in run("build --only sheets").output
