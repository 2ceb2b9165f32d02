import json
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from tests.frozen import frozen_deck
from tests.rulebook.conftest import SMALL_DECK, files_in

THEME = "templates/rulebook/theme"


def broken_links(site):
    broken = []
    for page in site.resolve().rglob("*.html"):
        html = page.read_text(encoding="utf-8").replace('rel="canonical" href', "")
        for address in re.findall(r' (?:href|src)="([^"]*)"', html):
            parts = urlsplit(unescape(address))
            target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            is_inside = not parts.scheme and target.is_file() and target.is_relative_to(site.resolve())
            if not is_inside or (
                parts.fragment and f'id="{parts.fragment}"' not in target.read_text("utf-8")
            ):
                broken.append((page.name, address))
    return broken


def test_every_link_leads_somewhere_inside_the_site(built):
    assert len(list(built.glob("site/cards/*.html"))) > 40
    assert broken_links(built / "site") == []


def test_the_downloads_are_the_real_things(built, run):
    downloads = files_in(built / "site/downloads")
    assert downloads["rulebook.pdf"] == (built / "rulebook.pdf").read_bytes()
    assert downloads["cards-a4.pdf"] == (built / "cards.pdf").read_bytes()
    run("build --only sheets --paper letter --out . --deck", frozen_deck())
    assert downloads["cards-letter.pdf"] == Path("cards.pdf").read_bytes()
    listed = run("cards --format json --deck", frozen_deck()).stdout
    assert json.loads(downloads["cards.json"]) == json.loads(listed)


def test_a_card_page_has_link_previews_and_alt_text(built):
    html = (built / "site/cards/memetics.html").read_text(encoding="utf-8")
    assert '"og:image" content="https://example.org/games/singularity/cards/memetics.webp"' in html
    assert '"og:description" content="Needs Cognitive Engineering.' in html
    title = re.search("<title>(.*?)</title>", (frozen_deck() / "art/memetics.svg").read_text("utf-8"))[1]
    assert f'alt="The card Memetics: {title}"' in unescape(html)


def test_a_lone_file_gets_a_card_reference_the_same_in_any_folder(pond, run, write):
    run("build")
    first = files_in("build")
    assert {"cards.pdf", "rulebook.pdf", "site/index.html", "site/cards/frog.html"} <= first.keys()
    assert b'href="cards/frog.html"' in first["site/index.html"]
    assert broken_links(Path("build/site")) == []
    write("else/where/cards.yaml", SMALL_DECK)
    subprocess.run([sys.executable, "-m", "deckforge", "build"], cwd="else/where", check=True)
    assert files_in("else/where/build") == first


def test_each_card_keeps_its_own_shape(pond, run, write):
    write("cards.yaml", "cards: [{name: A}, {name: Wide, layout: wide}, {name: Coin, layout: coin}]")
    red = "layers: [{rect: {box: bleed, fill: red}}]"
    write("templates/cards/wide.yaml", f"size: 400x200mm\n{red}")
    write("templates/cards/coin.yaml", f"size: 30mm\nshape: round\n{red}")
    run("build --only site")
    with Image.open("build/site/cards/wide.webp") as wide, Image.open("build/site/cards/coin.webp") as coin:
        assert wide.size == (840, 420)
        assert (coin.getpixel((60, 60))[3], coin.getpixel((420, 420))[3]) == (0, 255)
    sheets = {"cards-a4.pdf", "cards-letter.pdf"}  # The wide one is tiled.
    rulebooks = {"rulebook.pdf", "rulebook-letter.pdf"}
    assert files_in("build/site/downloads").keys() == {"cards.json", *rulebooks, *sheets}


def test_low_ink_is_for_paper_only(pond, run):
    run("build --out full")
    run("build --out low --low-ink")
    full, low = files_in("full"), files_in("low")
    assert full["site/cards/frog.webp"] == low["site/cards/frog.webp"]
    assert full["rulebook.pdf"] != low["rulebook.pdf"]


def test_a_deck_can_override_the_theme(pond, run, write):
    write(f"{THEME}/assets/custom.css", ":root { --accent: hotpink; } a { background: url(dot.png) }")
    write("cards.yaml", SMALL_DECK.replace("Pond", "Pond, designer: A. Newt"))
    write(f"{THEME}/assets/dot.png", b"dot")
    write(f"{THEME}/credit.html", 'Ours. {% include "default/credit.html" %}')
    run("build")
    site = files_in("build/site")
    assert site["assets/site.css"].rindex(b"hotpink") > site["assets/site.css"].rindex(b"--accent: #")
    assert site["assets/dot.png"] == b"dot"
    assert b"Ours. Pond was designed by A. Newt" in site["cards/fly.html"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_style_sheet_joins_the_others_as_text_however_it_was_saved(pond, run, write, encoding):
    write(f"{THEME}/assets/custom.css", (rule := "h1::after { content: 'Café' }").encode(encoding))
    run("build --only site")
    assert files_in("build/site")["assets/site.css"].decode().endswith(f"\n{rule}")


def test_a_script_in_no_known_encoding_still_builds(pond, run, write):
    write(f"{THEME}/assets/ruleset.js", b"start() // \x81\x8d")
    run("build --only site")
    assert files_in("build/site")["assets/site.js"].decode().endswith("\nstart() // \ufffd\ufffd")


@pytest.mark.parametrize(
    "rule",
    [
        "@import 'https://example.org/a.css';",
        "a { background: url(//example.org/a.png) }",
        'a { b: url("../a") }',
    ],
)
def test_a_theme_may_not_load_from_elsewhere(pond, run, write, rule):
    write(f"{THEME}/assets/custom.css", f"b {{ content: 'https://example.org' }}\n{rule}")
    assert "custom.css:2" in run("build", status=1).output


def test_a_theme_file_cannot_be_a_link_out_of_the_deck(pond, run, write):
    write("deck/cards.yaml", SMALL_DECK)
    write(f"deck/{THEME}/assets/a.txt", "").with_name("b.txt").symlink_to(write("secret.txt", "secret"))
    assert "outside-deck" in run("build --deck deck", status=1).output
    shutil.rmtree("deck/templates")
    run("build --deck deck --only rulebook")
