"""What could be mistaken for something else on its way to paper."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.pdf import Pdf
from tests.samples import BLUE, GREEN, RED, halves, saved
from tests.workbooks import Formula, xlsx


def test_values_that_yaml_would_convert_print_as_typed(write, run):
    write(
        "cards.yaml", "cards:\n  - name: No\n    id: 010\n    version: 1.10\n    bonus: +1\n    time: 1:30\n"
    )
    fields = "|".join(f"{{{{ card.{field} }}}}" for field in ("name", "id", "version", "bonus", "time"))
    write("templates/cards/front.yaml", f'layers: [text: {{box: safe, value: "{fields}"}}]')
    run("build --only sheets")
    assert "No|010|1.10|+1|1:30" in Pdf().text()


def test_card_text_stays_text_in_a_pdf(write, run):
    text = r") Tj ET <b>&amp; {{ 1 + 1 }} %%EOF ("
    write("cards.yaml", json.dumps({"game": {"title": text}, "cards": [{"name": "A", "text": text}]}))
    run("build --only sheets")
    assert text in Pdf().text() and Pdf().document.get_metadata_value("Title").startswith(text)


def test_a_workbook_with_formulas_other_sheets_and_leading_stars_prints(write, run):
    rows = [["Qty", "Name", "Description"], [Formula("1+2", 3.0), "Mole", "*Dig once"], [1, "Bat", "* Fly *"]]
    write(
        "a.xlsx",
        xlsx({"Sums": [["Total", Formula("SUM(Deck!A:A)", 4.0)]], "Deck": rows, "Notes": [["Idea"]]}),
    )
    assert "2 cards, 4 copies" in run("import a.xlsx --into .").stdout
    run("build")
    assert Pdf().text().count("*Dig once") == 3 and "* Fly *" in Pdf().text()


def pictures(path):
    if path.suffix == ".pdf":
        return [Pdf(path).image(page, 40) for page in range(len(Pdf(path)))]
    return [
        Image.open(each).convert("RGB")
        for each in path.rglob("*")
        if each.suffix in (".png", ".jpg", ".webp")
    ]


@pytest.mark.parametrize(
    ("command", "outputs"),
    [
        ("build", ["cards.pdf", "rulebook.pdf", "site"]),
        ("export pdf", ["pdf/cards.pdf"]),
        ("export tts", ["tts"]),
    ],
)
def test_cards_alike_but_for_their_art_differ_in_books_and_on_sheets(write, run, command, outputs):
    colors = (RED, GREEN, BLUE)
    write(
        "cards.yaml", json.dumps({"cards": [{"name": "Mole", "id": n, "art": f"{n}.png"} for n in range(3)]})
    )
    write("templates/cards/front.yaml", 'layers: [image: {box: bleed, src: "{{ card.art }}"}]')
    for n, color in enumerate(colors):
        write(f"{n}.png", saved(halves((40, 40), color, color)))
    run(command)
    for output in outputs:
        small = (
            picture.resize((99, 99), Image.Resampling.NEAREST) for picture in pictures(Path("build", output))
        )
        seen = {color for picture in small for _, color in picture.getcolors(99 * 99)}
        assert all(any(each == pytest.approx(color, abs=9) for each in seen) for color in colors), output
