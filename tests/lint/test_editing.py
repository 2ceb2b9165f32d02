import json
from pathlib import Path

import pytest

from tests.samples import GREEN, halves, saved

SLIPS = """\
# Café ideas
- name: Cell Repair   # first
  kind: technology
  points: {bio:3, nano: 3}
  type: bio  # a guess
  flavor: Warning: tiny # really

- name: Long Life
  type: Event
  flavor: We are #1 now
- name: Fair
  kind: event
  type: nano
  flavor: *Roll* up
- name: Dust
  kind: technology
  type:
    - bio
  points: {nano: 1, robo: 1}
"""
MENDED = """\
# Café ideas
- name: Cell Repair   # first
  kind: technology
  points: {bio: 3, nano: 3}
  type: [bio, nano]  # a guess
  flavor: "Warning: tiny" # really

- name: Long Life
  kind: Event
  flavor: "We are #1 now"
- name: Fair
  kind: event
  flavor: "*Roll* up"
- name: Dust
  kind: technology
  type:
    - nano
    - robo
  points: {nano: 1, robo: 1}
"""
SAVINGS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")]


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(("encoding", "newline"), SAVINGS)
def test_fix_mends_and_keeps_every_other_byte(singularity, write, run, encoding, newline):
    idea = write("idea.yaml", SLIPS.replace("\n", newline).encode(encoding))
    deck = Path("cards.yaml").read_bytes()
    fixed = run("lint --fix idea.yaml")
    assert fixed.stderr.count("Fixed") == 8
    assert (
        fixed.stdout.count("warning[") == fixed.stdout.count("[guessed-encoding]") == (encoding == "cp1252")
    )
    assert idea.read_bytes() == MENDED.replace("\n", newline).encode(encoding)
    assert Path("cards.yaml").read_bytes() == deck


def test_fix_mends_the_deck_but_does_not_guess(singularity, lint):
    singularity("[Uploading]", "[Uplaoding]")
    expected = Path("cards.yaml").read_bytes()
    singularity("name: First Pet Cloned\n", "name: First Pet Cloned\n    type: bio\n")
    assert [each["code"] for each in lint("--fix")] == ["unknown-prerequisite"]
    assert Path("cards.yaml").read_bytes() == expected


def test_fix_leaves_a_file_that_would_stay_broken(write, run):
    write("cards.yaml", "cards:\n  - name: A\n    text: Cost: 2\n  - name: B\n    tags: [a, b\n")
    before = files()
    assert "Fixed" not in run("lint --fix", status=1).stderr and files() == before


DECK = """\
# Café
cards:
  - name: A  # first
    text: |
      Two
      lines
    # about A

# Settings
print: {paper: a4}"""
IDEA = "# From Zoë\n---\nname: B   # second\ntext: |\n  One\n\n  more\n"


@pytest.mark.parametrize(("encoding", "newline"), SAVINGS)
def test_accept_adds_the_lines_and_keeps_every_other_byte(write, run, encoding, newline):
    deck = write("cards.yaml", DECK.replace("\n", newline).encode(encoding))
    write("idea.yaml", IDEA)
    assert 'Added "B"' in run("accept idea.yaml").stdout
    added = "about A\n  # From Zoë\n  - name: B   # second\n    text: |\n      One\n\n      more"
    assert deck.read_bytes() == DECK.replace("about A", added).replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "deck",
    [
        "cards:\n- name: A",
        "cards: [{name: A}]  # all\n",
        "{cards: [{name: A},\n]}",
        "cards:\n    -   name: A\n...\n",
        "x-a: &n 5\ncards:\n  - {name: A, cost: *n}\n",
    ],
)
@pytest.mark.parametrize(
    "idea",
    [
        "{name: B, cost: 010}",
        "cards: [{name: B, cost: 010}]",
        "format: 1\ncards:\n  - name: B\n    cost: 010",
        "  - name: B\n    cost: 010\n",
    ],
)
def test_accept_copes_with_any_style(write, run, deck, idea):
    write("cards.yaml", deck.encode())
    write("idea.yaml", idea.encode())
    run("accept idea.yaml")
    first, second = json.loads(run("cards --format json").stdout)
    assert (first["name"], second) == ("A", {"name": "B", "id": "b", "copies": 1, "cost": "010"})


def test_accept_copies_art_and_replaces_none(singularity, write, run):
    picture = saved(halves((900, 900), GREEN))
    write("inbox/internet.svg", Path("art/memetics.svg").read_bytes())
    write("inbox/My Pic.PNG", picture)
    arts = ("internet.svg", "My Pic.PNG", "art/uploading.svg")
    write(
        "inbox/ideas.yaml",
        "".join(f"- name: New {n}\n  kind: event\n  art: {art} # mine\n" for n, art in enumerate(arts)),
    )
    before = files()
    run("accept inbox/ideas.yaml")
    new = {path.as_posix() for path, content in files().items() if before.get(path) != content}
    assert (
        new == {"cards.yaml", "art/internet-2.svg", "art/my-pic.png"}
        and Path("art/my-pic.png").read_bytes() == picture
    )
    assert Path("cards.yaml").read_bytes().startswith(before[Path("cards.yaml")])
    assert "art: art/my-pic.png # mine" in Path("cards.yaml").read_text("utf-8")
    assert "48 cards: all is well" in run("lint --strict").stdout


@pytest.mark.parametrize(
    ("second", "flags", "code"),
    [
        ("name: A", "", "duplicate-id"),
        ("name: C\nart: gone.png", "", "missing-art"),
        ("name: Żółw", "", "encoding"),
        ("name: C\ntext: No #1", "--strict", "lost-text"),
    ],
)
def test_accept_changes_nothing_on_an_error(write, run, second, flags, code):
    write("cards.yaml", DECK.encode("cp1252"))
    write("in/pic.png", saved(halves((900, 900))))
    write("in/1.yaml", "name: B\nart: pic.png")
    write("in/2.yaml", second)
    before = files()
    assert code in run(f"accept in {flags}", status=1).stderr and files() == before
