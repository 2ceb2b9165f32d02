"""`diff` and `build --changed-since`."""

import hashlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser import skip_or_fail
from tests.pdf import Pdf
from tests.samples import BLUE, halves, saved

CARDS = """
    print: {outputs: sheets}
    cards:
      - {name: Mole, copies: 2, text: Dig., points: {bio: 1}}
      - {name: Bat, text: Fly., note: fine}
      - {name: Owl, art: art/owl.png}
"""
FRONT = """
    layers:
      - image: {box: [5, 40, 20, 20], src: "{{ card.art }}"}
      - text: {box: safe, value: "<{{ card.name }}> {{ card.text }} {{ set.number }}/{{ set.total }}"}
"""


@pytest.fixture(autouse=True)
def two_copies(write):
    write("old/cards.yaml", CARDS)
    write("old/templates/cards/front.yaml", FRONT)
    write("old/art/owl.png", saved(halves()))
    shutil.copytree("old", "new")


def change(old, new, path="new/cards.yaml"):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def reprinted(run, flags="", since="old"):
    run(f"build --deck new --changed-since {since} {flags}")
    path = Path("new/build/cards-changed.pdf")
    return re.findall(r"<(\w+)>", Pdf(path).text()) if path.exists() else []


def git(*arguments):
    if not shutil.which("git"):
        skip_or_fail("git is not installed")
    identity = ["-c", "user.name=T", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def commit():
    git("init")
    git("add", "new")
    git("commit", "-m", "First playtest")


def test_diff_lists_cards_added_removed_and_changed_field_by_field(run):
    change("copies: 2, text: Dig., points: {bio: 1}", "copies: 3, points: {bio: 1.0}, cost: 010")
    change("name: Bat", "name: Newt")
    assert run("diff old --deck new").stdout.splitlines()[:8] == [
        "+ Newt",
        "- Bat",
        "~ Mole",
        "    copies: 2 → 3",
        "    points.bio: 1 → 1.0",
        '    cost: (none) → "010"',
        '    text: "Dig." → (none)',
        "1 added, 1 removed, 1 changed.",
    ]
    data = json.loads(run("diff old --deck new --format json").stdout)
    assert data["changed"][0]["changes"][0] == {"field": "copies", "old": 2, "new": 3}
    assert [(card["id"], card["copies"]) for card in data["reprint"]] == [("mole", 3), ("newt", 1)]


@pytest.mark.parametrize(
    ("old", "new", "printed"),
    [
        ("Dig.", "Dig deep.", ["Mole", "Mole"]),
        ("copies: 2", "copies: 5", ["Mole"] * 3),
        ("copies: 2", "copies: 1", []),
        ("note: fine", "note: too strong, id: b1", []),
        ("cards:\n", "cards:\n  - name: Newt\n", ["Newt"]),
        ("outputs: sheets", "outputs: sheets, paper: letter, bleed: 1", []),
        ("outputs: sheets", "outputs: sheets, card: bridge", ["Mole", "Mole", "Bat", "Owl"]),
    ],
    ids=["text", "more copies", "fewer", "unprinted fields", "renumbered", "paper", "card size"],
)
def test_only_what_looks_different_and_extra_copies_are_reprinted(run, old, new, printed):
    change(old, new)
    assert reprinted(run) == printed
    assert not Path("new/build/cards.pdf").exists()


def test_repainted_art_and_a_changed_layout_count(write, run):
    write("new/art/owl.png", saved(halves(left=BLUE)))
    assert reprinted(run) == ["Owl"]
    change("box: safe", "box: safe, size: 11", "new/templates/cards/front.yaml")
    assert reprinted(run) == ["Mole", "Mole", "Bat", "Owl"]


def test_text_that_is_formatted_with_the_number_still_counts(write, run):
    layout = """layers: [text: {value: "{{ '<%s> %s %02d' | format(card.name, card.text, set.number) }}"}]"""
    for deck in ("old", "new"):
        write(f"{deck}/templates/cards/front.yaml", layout)
    change("Fly.", "Flap.")
    assert reprinted(run) == ["Bat"]


def test_a_changed_back_counts_only_if_backs_are_printed(write, run):
    write("new/templates/cards/back.yaml", "layers: [rect: {box: bleed, fill: red}]")
    assert reprinted(run) == []
    assert len(reprinted(run, "--backs duplex")) == 4


def test_a_git_revision_brings_its_own_art(write, run):
    commit()
    assert reprinted(run, since="HEAD") == []
    write("new/art/owl.png", saved(halves(left=BLUE)))
    change("Fly.", "Flap.")
    assert reprinted(run, since="HEAD") == ["Bat", "Owl"]
    assert '"Fly." → "Flap."' in run("diff HEAD --deck new").stdout


def test_art_kept_in_git_lfs_is_not_taken_for_changed(write, run):
    art = Path("new/art/owl.png").read_bytes()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(art).hexdigest()}\n"
    write("new/art/owl.png", pointer)
    commit()
    write("new/art/owl.png", art)
    assert reprinted(run, since="HEAD") == []


def test_an_old_version_that_cannot_be_found_or_read_is_explained(write, run):
    commit()
    assert "git has no such revision" in run("diff v9 --deck new", status=1).stderr
    assert "no-revision" in run("diff --deck new -- --output=x", status=1).stderr
    write("old/cards.yaml", "cards: [")
    assert 'in "old",' in run("diff old --deck new", status=1).stderr


@pytest.mark.parametrize(
    ("moved_to", "variables"),
    [
        (".git", {"GIT_DIR": ".git"}),
        (".git", {"GIT_DIR": "{top}/.git", "GIT_INDEX_FILE": ".git/index"}),
        ("history", {"GIT_DIR": "history"}),
        ("history", {"GIT_DIR": "history", "GIT_WORK_TREE": "."}),
    ],
)
def test_a_repository_may_be_named_by_variables(run, monkeypatch, moved_to, variables):
    commit()
    Path(".git").rename(moved_to)
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(top=Path.cwd()))
    change("Fly.", "Flap.")
    assert '"Fly." → "Flap."' in run("diff HEAD --deck new").stdout


def test_git_says_why_it_will_not_open_a_repository(run, monkeypatch):
    commit()
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_SYSTEM", os.devnull)
    assert "--add safe.directory" in run("diff HEAD --deck new", status=1).stderr
