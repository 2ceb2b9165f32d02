"""Whatever an earlier build left behind, a build gives what it would in an empty folder."""

import os
import random
import shutil
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest

import deckforge
from deckforge.building.build import build
from deckforge.building.freshness import tools_digest
from deckforge.files.atomic import Changes
from deckforge.files.cache import FOLDER, STORE, FolderCache
from deckforge.press import images, scaling
from deckforge.project.project import Project
from deckforge.rulebook import long_list, page_layout, pdf, site_medium, web_images
from tests.own_rules import write_orchard
from tests.rulebook.conftest import files_in, require_pango
from tests.samples import BLUE, RED, block_font, halves, packaged_font, photo, saved, svg

CARDS = """
game: {title: Pond}
print: {card: 20x60mm}
cards:
  - {name: Frog, text: Hops., art: art/photo.jpg, zoom: 1}
  - {name: Toad, text: Sits., art: art/photo.jpg, zoom: 1}
  - {name: Newt, text: "{drop}", art: art/flag.png, zoom: 1}
"""
FRONT = """
layers:
  - image: {box: [2, 2, 16, 16], src: "{{ card.art }}", zoom: "{{ card.zoom }}"}
  - text: {box: [4, 30, 12, 20], value: "{{ card.text }}", size: 7, font: fonts/own.ttf}
"""
BLURRED = (
    '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle r="60" fill="red" filter="url(#f)"/>'
)
LOSSY = svg('<rect width="99" height="9"/><flowRoot>Lost</flowRoot>', "0 0 100 9")
ASSETS = "templates/rulebook/theme/assets"
CHAPTER = "templates/rulebook/01.md"


@pytest.fixture
def deck(write, monkeypatch):
    require_pango()
    monkeypatch.setattr(web_images, "_LARGE", 400)  # Small pictures are quick.
    monkeypatch.setattr(pdf, "MOST_PICTURED_CARDS", 0)  # As in a large deck.
    monkeypatch.setattr(web_images, "_PREVIEW", (120, 63))
    monkeypatch.setitem(site_medium._LONGEST_SIDES, "fan", 90)
    write("cards.yaml", CARDS)
    write("templates/cards/front.yaml", FRONT)
    write("art/photo.jpg", saved(photo((500, 500)), "JPEG"))
    write("art/flag.png", saved(halves((90, 60)), compress_level=0))
    write("art/icons/drop.svg", svg(BLURRED))
    write("fonts/own.ttf", packaged_font("fontpkg_chakra_petch"))


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), "utf-8")


def replace_unnoticed(name, content):
    """It keeps its size and its time stamp."""
    before = Path(name).stat()
    assert len(content) == before.st_size
    Path(name).write_bytes(content)
    os.utime(name, ns=(before.st_atime_ns, before.st_mtime_ns))


def damaged(data, rng):
    """Cut short, or with a few bytes changed."""
    if rng.random() < 0.3:
        return data[: rng.randrange(len(data))]
    data = bytearray(data)
    for _ in range(3):
        data[rng.randrange(len(data))] ^= rng.randrange(1, 256)
    return data


def test_a_warm_build_equals_a_cold_one(deck, run, write, monkeypatch):
    rng, flags = random.Random(20), []

    def built(out):
        images._recent.clear()
        result = run(f"build --out {out}", *flags)
        return files_in(out), result.stderr

    def upgrade_a_library():
        write("libraries/pillow-99.dist-info/RECORD", "")
        monkeypatch.syspath_prepend("libraries")
        encoded = web_images._encoded
        monkeypatch.setattr(web_images, "_encoded", lambda image, kind, **_: encoded(image, kind, quality=9))

    def edit_the_chapter():
        write(CHAPTER, "# Play\n\n![A leaf](art/leaf.svg) {drop}")
        write("art/leaf.svg", LOSSY)

    def edit_after_damage():
        store = Path("warm", FOLDER, STORE)
        store.write_bytes(damaged(store.read_bytes(), rng))
        edit("cards.yaml", "title: Pond", "title: Lake")

    def translate():
        edit("cards.yaml", "name: Frog,", "name: Frog, text_de: Hüpft.,")
        flags.extend(["--lang", "de"])

    edits = {
        "text": lambda: edit("cards.yaml", "Sits.", "Waits."),
        "another card's use of the same art": lambda: edit("cards.yaml", "zoom: 1", "zoom: 1.2"),
        "layout": lambda: edit("templates/cards/front.yaml", "size: 7", "size: 7, color: teal"),
        "art": lambda: replace_unnoticed(
            "art/flag.png", saved(halves((90, 60), BLUE, RED), compress_level=0)
        ),
        "icon": lambda: replace_unnoticed("art/icons/drop.svg", svg(BLURRED.replace("red", "tan")).encode()),
        "font": lambda: write("fonts/own.ttf", packaged_font("fontpkg_fira_sans")),
        "theme": lambda: write(f"{ASSETS}/custom.css", ":root { --night: maroon }"),
        "chapter": edit_the_chapter,
        "translation": translate,
        "flags": lambda: flags.extend(["--dpi", "400", "--paper", "letter"]),
        "a card removed": lambda: edit("cards.yaml", "- {name: Newt,", "- {name: Newt, copies: 0,"),
        "damage": edit_after_damage,
        "library": upgrade_a_library,
    }
    order = rng.sample(list(edits), len(edits))
    order.sort(key="a card removed".__eq__)
    before = built("warm")
    for name in order:
        edits[name]()
        shutil.rmtree("cold", ignore_errors=True)
        warm, cold = built("warm"), built("cold")
        assert warm[1] == cold[1], name
        assert [file for file in warm[0] | cold[0] if warm[0].get(file) != cold[0].get(file)] == [], name
        assert warm != before, name
        before = warm
    assert "art/leaf.svg" in before[1]


def test_only_what_changed_is_drawn_again(deck, run, monkeypatch):
    monkeypatch.setattr(long_list, "ENTRIES_AT_ONCE", 2)
    run("build --only site")
    monkeypatch.setattr(web_images, "page_image", drawn := Mock(wraps=web_images.page_image))
    monkeypatch.setattr(scaling, "from_painted", painted := Mock(wraps=scaling.from_painted))
    images._recent.clear()
    edit("cards.yaml", "Sits.", "Waits.")
    monkeypatch.setattr(page_layout, "_fixed_date", set_in_pages := Mock(wraps=page_layout._fixed_date))
    run("build --only site")
    assert (drawn.call_count, painted.call_count) == (3, 0)  # The Toad, the fan and the link preview.
    assert set_in_pages.call_count == 1  # The Toad's part of the list.


def test_a_picture_that_only_a_style_sheet_names_is_never_stale(deck, run, write):
    write(f"{ASSETS}/custom.css", "h1 { background: url(flag.png) }")
    write(f"{ASSETS}/flag.png", saved(halves((9, 6)), compress_level=0))
    run("build")
    before = Path("build/rulebook.pdf").read_bytes()
    replace_unnoticed(f"{ASSETS}/flag.png", saved(halves((9, 6), BLUE, RED), compress_level=0))
    run("build")
    assert Path("build/rulebook.pdf").read_bytes() != before


def test_a_warm_build_follows_the_rules_file(run):
    require_pango()
    write_orchard()
    run("build --out warm")
    before = files_in("warm/site")
    edit("rules.yaml", "most points", "fewest points")
    Path("warm/.proofs").unlink()  # Or the pages could show other games that prove the same.
    assert run("build --out warm").stderr == run("build --out cold").stderr
    assert before != files_in("warm/site") == files_in("cold/site")


def test_any_change_to_deckforge_gives_new_keys(write, monkeypatch):
    write("cards.yaml", "cards: [{name: Frog}]")
    monkeypatch.setattr(deckforge, "__path__", [*deckforge.__path__, str(write("more/new.py", "1").parent)])
    before = tools_digest(Project.open())
    replace_unnoticed("more/new.py", b"2")
    assert tools_digest(Project.open()) != before


def test_a_build_is_not_skipped_past_a_new_font_or_a_warning(deck, run, write, monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", str(Path("system").absolute()))
    run("build --only site")
    assert "up to date" in run("build --only site").output
    write("system/blocks.otf", block_font("Blocks", "水"))
    assert "up to date" not in run("build --only site").output
    write(CHAPTER, "![A leaf](art/leaf.svg)")
    write("art/leaf.svg", LOSSY)
    assert "flowed text" in run("build --only site").stderr
    assert "flowed text" in run("build --only site").stderr


def test_nothing_is_kept_if_art_is_saved_during_the_build(deck, write):
    def save_art(what, done, total):
        if what == "Making the site":
            write("art/flag.png", saved(halves((90, 60), BLUE, RED)))

    build(Project.open(), progress=save_art)
    assert Path("build/site").exists() and not Path("build", FOLDER).exists()


def kept(**results):
    """What an earlier call left under these names, which these results then replace."""
    with Changes(Path("out")) as changes:
        cache = FolderCache(changes, "tools")
        found = {name: cache.recall(cache.key(name)) for name in results}
        for name, parts in results.items():
            cache.keep(cache.key(name), parts)
        cache.save_at_the_end()
    return found


def test_a_damaged_store_gives_the_right_result_or_none():
    rng, results = random.Random(1), {"a": (b"1 2\n", b""), "b": (b"x" * 40,), "c": ()}
    kept(**results)
    assert kept(**results) == results
    whole, missed = Path("out", FOLDER, STORE).read_bytes(), 0
    for _ in range(150):
        Path("out", FOLDER, STORE).write_bytes(damaged(whole, rng))
        found = kept(**results)
        assert all(found[name] in (None, results[name]) for name in results)
        missed += None in found.values()
        assert Path("out", FOLDER, STORE).read_bytes() == whole
    assert missed > 75


def test_the_store_holds_one_build_and_git_ignores_it():
    kept(a=(b"1",), b=(b"2",))
    kept(b=(b"2",))
    assert kept(a=(), b=()) == {"a": None, "b": (b"2",)}
    subprocess.run(["git", "init", "--quiet"], check=True)
    assert not subprocess.run(["git", "status", "--short"], check=True, capture_output=True).stdout


@pytest.mark.parametrize("name", [FOLDER, f"{FOLDER}/{STORE}"])
@pytest.mark.parametrize("target", ["mine", "mine/notes.txt"])
def test_a_link_in_its_place_harms_nothing(write, name, target):
    write("mine/notes.txt", "mine")
    Path("out", name).parent.mkdir(parents=True)
    Path("out", name).symlink_to(Path(target).absolute())
    assert kept(a=(b"1",)) == {"a": None}
    assert files_in("mine") == {"notes.txt": b"mine"}
