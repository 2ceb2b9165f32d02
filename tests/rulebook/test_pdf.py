import builtins
import platform
import re
import sys
from importlib.util import find_spec
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from deckforge.project.project import Project
from deckforge.rulebook import pango
from deckforge.rulebook.booklet import folding_order
from tests.frozen import frozen_deck
from tests.rulebook.conftest import files_in


def texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def sizes_in_mm(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return {tuple(round(side * 25.4 / 72) for side in page.get_size()) for page in pdf}


def bookmarks(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return {each.get_title(): each.get_dest().get_index() + 1 for each in pdf.get_toc()}


def test_the_cover_credits_the_designer(built):
    cover = texts(built / "rulebook.pdf")[0]
    assert "Adrian Tymes" in cover
    assert "noncommercial" in cover
    assert "Contents" not in cover
    assert sizes_in_mm(built / "rulebook.pdf") == {(210, 297)}


def test_contents_bookmarks_and_references_give_the_true_pages(built):
    pages, marks = texts(built / "rulebook.pdf"), bookmarks(built / "rulebook.pdf")
    numbered = {title: page for title, page in marks.items() if title[0].isdigit()}
    assert len(numbered) > 30
    for title, page in numbered.items():
        assert title in pages[page - 1]
        assert re.search(rf"{re.escape(title)}[ .]+{page}\b", pages[1])
    page_of = {title.split()[0]: page for title, page in numbered.items()}
    references = re.findall(r"rule (\d+\.\d+) \(p\. (\d+)\)", " ".join(pages))
    assert len(references) > 10
    assert all(page_of[number] == int(page) for number, page in references)


def test_every_card_is_listed_with_its_picture(built):
    pages, marks = texts(built / "rulebook.pdf"), bookmarks(built / "rulebook.pdf")
    cards = Project.open(frozen_deck()).deck.cards
    for number, card in enumerate(cards, 1):
        page = marks[card.name + (f" ×{card.copies}" if card.copies > 1 else "")]
        # The number in the set is printed only on the card itself.
        assert card.fields["kind"] == "reference" or f"{number}/{len(cards)}" in pages[page - 1]


def test_the_last_page_has_the_tracks_on_a_sheet_of_its_own(built):
    pages = texts(built / "rulebook.pdf")
    assert len(pages) % 2 == 1
    assert pages[-1].count("20 TARGET") == pages[-1].count("5 START ") == pages[-1].count("49") == 3
    assert "Cut out the markers" in pages[-1]


def test_a_booklet_on_letter_paper(pond, chapter, run):
    chapter("".join(f"# Part {n}\n" + "Words to fill a line.\n\n" * 30 for n in range(5)))
    run("build --only rulebook --booklet --paper letter")
    assert sizes_in_mm("build/rulebook.pdf") == {(216, 279)}
    assert sizes_in_mm("build/rulebook-booklet.pdf") == {(279, 216)}
    sides = texts("build/rulebook-booklet.pdf")
    assert len(sides) % 2 == 0
    assert "POND" in sides[0]
    assert sides[1].startswith("Contents")
    assert all(
        f"Part {n}" in " ".join(sides[2:] + sides[:1]) or f"Part {n} Words" in sides[1] for n in range(5)
    )


def test_the_decks_own_font_fills_in_for_other_scripts(pond, write, run):
    package = Path(find_spec("fontpkg_noto_sans_arabic").origin).parent
    write("fonts/arabic.ttf", next(package.glob("files/*.ttf")).read_bytes())
    write("cards.yaml", "cards: [{name: ضفدع}]")
    run("build --only rulebook")
    with pikepdf.open("build/rulebook.pdf") as pdf:
        assert any("+own" in str(font.BaseFont) for font in pdf.pages[1].Resources.Font.values())


def test_a_very_long_entry_runs_on_to_the_next_page(pond, write, run):
    write("cards.yaml", f"cards: [{{name: Saga, text: {'word ' * 2500}finis}}]")
    write("templates/cards/front.yaml", "layers: [{rect: {box: bleed, fill: red}}]")
    run("build --only rulebook")
    pages = texts("build/rulebook.pdf")
    assert "Saga" in pages[1]
    assert "finis" in pages[2]


def test_folded_sheets_read_in_order():
    assert folding_order(6) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_the_pdf_cannot_pull_in_a_file(pond, write, run):
    secret = write("elsewhere/secret.txt", "secret")
    write("templates/rulebook/theme/print.html", f'<link rel="attachment" href="{secret.as_uri()}"><p>Mine')
    run("build --only rulebook")
    assert texts("build/rulebook.pdf") == ["Mine"]
    with pikepdf.open("build/rulebook.pdf") as pdf:
        assert not pdf.attachments


def test_without_pango_the_rest_is_built_until_it_is_installed(pond, run, monkeypatch):
    real_import = builtins.__import__

    def import_without_pango(name, *arguments, **named):
        if name == "weasyprint":
            print("WeasyPrint could not import some external libraries")
            raise OSError("cannot load library 'libpango-1.0-0'")
        return real_import(name, *arguments, **named)

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "__import__", import_without_pango)
        output = run("build").output
    assert "warning[no-pango]" in output
    assert "could not be loaded" in output
    assert "external libraries" not in output
    written = files_in("build")
    assert {"cards.pdf", "site/index.html"} <= written.keys()
    assert b"rulebook.pdf" not in written["site/downloads.html"]
    assert "rulebook.pdf" not in written
    run("build")
    assert Path("build/rulebook.pdf").exists()


@pytest.mark.parametrize(
    ("system", "release", "command"),
    [
        ("darwin", {}, "brew install pango"),
        ("darwin", {}, "DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"),
        ("win32", {}, "pacman -S mingw"),
        ("linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libpango-1.0-0"),
        ("linux", {"ID": "rocky", "ID_LIKE": "rhel fedora"}, "dnf install pango"),
        ("linux", {"ID": "nixos"}, "package called pango"),
    ],
)
def test_the_advice_suits_the_system(monkeypatch, system, release, command):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    assert command in pango.install_advice()
