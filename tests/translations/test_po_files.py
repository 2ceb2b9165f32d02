from pathlib import Path

import pytest

from tests.translations.conftest import HEADER, change, entries, fill_in, layout, po, printed

FLY = po(("name", "Fly", "Mücke"), ("text", "It hums.", "Sie summt „süß“."))


def test_translate_lists_what_is_printed_and_nothing_else(pond, write, run):
    change("cards.yaml", "home: Air", "home: Air, notes: Too strong")
    write(
        "templates/cards/back.yaml",
        layout("Turn over", "{{ 'Rare' if card.home == 'Air' }}", "No. {{ set.number }}"),
    )
    assert "0 texts translated and 10 to do" in run("translate de").output
    texts = {"Frog", "Fly", "Eats 2 of [[Fly]].", "It hums.", "Turn over", "Rare", "No. {{ set.number }}"}
    assert set(entries()) == {*texts, "Pond", "Home", "Air", "Reeds"}


def test_a_layouts_fixed_words_can_change_places_with_its_values(pond, write, run):
    write("templates/cards/front.yaml", layout("The {{ card.name }} card"))
    run("translate de")
    fill_in({"The {{ card.name }} card": "Karte: {{ card.name }}", "Fly": "Fliege"})
    assert printed("Fly") == ["Karte: Fliege"]


def test_a_changed_text_falls_back_until_its_translation_is_checked(pond, run, linted):
    run("translate de")
    fill_in({"It hums.": "Sie summt."})
    change("cards.yaml", "It hums.", "Quite another rule.")
    for _ in ("before", "and after the file is updated"):
        assert printed("Fly")[1] == "Quite another rule."
        (outdated,) = (each for each in linted("--lang de") if each["code"] == "outdated-translation")
        assert (
            Path(outdated["file"]).read_text("utf-8").split("\n")[outdated["line"] - 1]
            == 'msgstr "Sie summt."'
        )
        run("translate de")
    assert entries()["Quite another rule."].previous_msgid == "It hums."
    fill_in({"Quite another rule.": "Ganz anders."})
    assert printed("Fly")[1] == "Ganz anders."


def test_updating_keeps_a_translators_work(pond, run):
    run("translate de")
    fill_in({"Fly": "Fliege", "It hums.": "Sie summt."})
    change("translations/de.po", '#. "Fly"', '# Ask about this.\n#. "Fly"')
    change("translations/de.po", '"Language: de\\n"', '"Language: de\\n"\n"X-Generator: An editor\\n"')
    change("cards.yaml", "home: Air", "home: Air, copies: 0")
    run("translate de")
    assert entries()["Fly"].obsolete
    change("cards.yaml", ", copies: 0", "")
    run("translate de")
    assert printed("Fly") == ["Fliege", "Sie summt."]
    assert entries()["Fly"].tcomment == "Ask about this."
    assert "X-Generator: An editor" in Path("translations/de.po").read_text("utf-8")
    assert "is up to date" in run("translate de").output


@pytest.mark.parametrize(
    "saved",
    [
        FLY.replace("\n", "\r\n").encode("utf-8-sig"),
        FLY.replace("\n", "\r").encode(),
        FLY.encode("utf-16"),
        FLY.replace("UTF-8", "CP1250").encode("cp1250"),
        FLY.replace("UTF-8", "ISO-8859-1").encode(),
        FLY.replace("ü", "u\u0308").encode(),
        (FLY + "\n#The end").encode(),
        FLY.replace('msgctxt "name"\n', "").removeprefix(HEADER).encode(),
        FLY.replace('"Sie summt ', '""\n"Sie "\n  "summt ').encode(),
    ],
    ids=["windows", "cr", "utf-16", "cp1250", "stale header", "nfd", "last comment", "bare", "wrapped"],
)
def test_a_file_reads_the_same_however_it_was_saved(pond, write, saved):
    write("translations/de.po", saved)
    assert printed("Fly") == ["Mücke", "Sie summt „süß“."]


@pytest.mark.parametrize(
    ("line", "at", "advice"),
    [
        ('msgstr "Mücke', 7, "straight quotes"),
        ("msgstr “Mücke”", 7, "straight quotes"),
        ('msgstr "Die "Mücke""', 7, "straight quotes"),
        ('<<<<<<< HEAD\nmsgstr "Mücke"', 7, "merge"),
        ('msgstr "Mücke"\nmsgstr "Fliege"', 8, "in that order"),
        ('msgstr "Mücke"\n\nmsgctxt "name"\nmsgid "Fly"\nmsgstr "Fliege"', 11, "delete one"),
    ],
)
def test_a_damaged_file_is_refused_at_its_line(pond, write, run, line, at, advice):
    write("translations/de.po", FLY.replace('msgstr "Mücke"', line))
    output = run("build --only sheets --lang de", status=1).output
    assert "bad-po-file" in output and f"de.po:{at}:" in output and advice in output
    run("build --only sheets")


def test_a_fault_in_a_translation_is_shown_in_the_file(pond, write, linted):
    write("translations/de.po", po(("text", "It hums.", "Wie [[Frohsc]].")))
    (error,) = (each for each in linted("--lang de", status=1) if each["severity"] == "error")
    assert (error["code"], error["file"], error["line"]) == ("unknown-card", "translations/de.po", 7)


def test_a_region_finds_its_file_and_the_languages_theme(pond, write, run):
    write("translations/de_AT.po", po(("name", "Fly", "Gelse")))
    assert printed("Fly", "de-at")[0] == "Gelse"
    run("translate de-AT")
    assert "Search" not in entries("de_AT")
    run("translate it")
    assert "Search" in entries("it")


def test_many_missing_translations_are_summed_up(write, linted):
    write("cards.yaml", "cards: [{name: 'Card {{ n }}', deckforge: {each: {n: 1..40}}}]")
    write("templates/cards/front.yaml", layout("{{ card.name }}"))
    messages = [each["message"] for each in linted("--lang fr")]
    assert len(messages) == 26 and "there is no translation into fr of 15 more texts" in messages


def test_the_words_on_a_box_are_listed(pond, write, run):
    write("templates/cards/box.yaml", layout("{{ 'Open here' if box.panel == 'front' }}"))
    run("translate de")
    assert "Open here" in entries()
