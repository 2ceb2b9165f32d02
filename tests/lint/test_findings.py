import json
from pathlib import Path

import pytest
from PIL import Image

from tests.samples import halves, saved

GOOD = "name: Cell Repair\nkind: technology\npoints: {bio: 3, nano: 2}\nrequires: [Nanomedicine]\n"


def places(findings):
    return [(each["code"], each["file"], each["line"], each["column"]) for each in findings]


def test_one_run_reports_everything_against_the_submissions_own_lines(singularity, write, lint):
    write(
        "submissions/ideas.yaml",
        """
        - name: Cell Repair
          kind: technology
          points: {bio: 3, nano: 3}
          type: bio
          requires: [Nanomedecine]
          flavor: Warning: tiny
        - name: Long Life
          kind: event
          requires: [Cell Repair]
          flavor: "{heart} for ever"
        - name:Red Tape
          kind: ban
        """,
    )
    assert places(lint("submissions")) == [
        ("wrong-type", "submissions/ideas.yaml", 4, 9),
        ("unknown-prerequisite", "submissions/ideas.yaml", 5, 14),
        ("syntax", "submissions/ideas.yaml", 6, 11),
        ("unknown-icon", "submissions/ideas.yaml", 10, 12),
        ("syntax", "submissions/ideas.yaml", 11, 3),
        ("wrong-type", "submissions/ideas.yaml", 11, 8),
    ]


@pytest.mark.parametrize(
    "form", [GOOD, "- " + GOOD.replace("\n", "\n  "), "Cards:\n- " + GOOD.replace("\n", "\n  ")]
)
def test_a_submission_is_a_card_a_list_or_cards(singularity, write, run, form):
    write("idea.yaml", form.encode("utf-16"))
    assert "Checked 1 card: all is well" in run("lint --strict idea.yaml").stdout


def test_submissions_may_depend_on_each_other_but_not_repeat(singularity, write, lint):
    write("a.yaml", "name: Long Life\nkind: event\nrequires: Cell Repair")
    write("b.yaml", GOOD)
    write("c.yaml", GOOD.replace("Cell Repair", "internet"))
    write("empty.yaml", "# nothing yet")
    assert lint("a.yaml b.yaml", status=0) == []
    found = places(lint("c.yaml empty.yaml gone.yaml"))
    assert found == [
        ("duplicate-id", "c.yaml", 1, 7),
        ("no-cards", "empty.yaml", 1, 1),
        ("unreadable-file", "gone.yaml", 1, 1),
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        (
            "Nano-manipulators\n    kind: technology",
            "Nano-manipulators\n    knd: technology",
            "unknown-key",
            '"kind"',
        ),
        ("Nano-manipulators\n    kind: technology", "Nano-manipulators", "missing-kind", "technology"),
        ("{nano: 5, robo: 3}", "{nano: 5.5, robo: 3}", "bad-value", "whole number"),
        ("[Nano-manipulators]", "[Nano-manipulator]", "unknown-prerequisite", '"Nano-manipulators"'),
        ("{nano: 5, robo: 3}", "{nano: 5, robo: 3}\n    type: robo", "wrong-type", "0 bio + 5 nano + 3 robo"),
        ("{nano: 5, robo: 3}", "{nano: 5, robo: 3}\n    type: Tech", "kind-in-type", "belongs in kind"),
        ("target: 20", "target: 43", "target-out-of-reach", "only 42 bio"),
        ("hand: 5", "hand: 26", "too-few-cards", "51 cards"),
        ("[Uploading]", "[{at_least: {nano: 45}}]", "threshold-too-high", "is 44"),
        ("[Uploading]", "[{at_least: {bio: 41}}]", "threshold-too-high", "is 40"),
        ("[Reliable Cloning]", "[First Human Cloned]", "self-prerequisite", "itself"),
        (
            "any: [First Pet Cloned, First Livestock Cloned, First Endangered Species Cloned, ",
            "any: [",
            "prerequisite-cycle",
            '"First Human Cloned" → "Reliable Cloning" → "First Human Cloned"',
        ),
        ("name: Memetics", "name: Intеrnet", "confusable-name", '"Internet"'),
    ],
)
def test_one_slip_in_the_deck_is_one_finding(singularity, lint, old, new, code, words):
    singularity(old, new)
    (finding,) = lint()
    assert finding["code"] == code and words in finding["message"] + finding["hint"]


def test_cards_behind_a_missing_one_are_named(singularity, lint):
    singularity("name: Friendly AI\n", "name: Friendly AI\n    copies: 0\n")
    assert [(each["code"], each["card"]) for each in lint()] == [
        ("absent-prerequisite", "uploading"),
        ("unreachable-card", "many-people-uploaded"),
    ]


def test_a_missing_choice_only_warns_and_strict_fails_on_it(singularity, lint):
    singularity("name: First Pet Cloned\n", "name: First Pet Cloned\n    copies: 0\n")
    assert (
        [each["severity"] for each in lint(status=0)]
        == ["warning"]
        == [each["severity"] for each in lint("--strict")]
    )


def test_surveillance_chips_needs_its_ignore(singularity, lint):
    singularity("lasting-effect-on-technology:", "lasting-effect:")
    assert [each["code"] for each in lint("--strict")] == ["lasting-effect-on-technology", "bad-ignore"]


def test_an_error_cannot_be_ignored(singularity, write, lint):
    write("idea.yaml", GOOD + "type: robo\ndeckforge: {ignore: {wrong-type: Trust me}}")
    assert [each["code"] for each in lint("idea.yaml")] == ["wrong-type", "bad-ignore"]


def test_the_engine_catches_what_reading_cannot_and_build_stops_on_it(singularity, run, lint):
    singularity(
        "  # Bans\n",
        "  - {name: Flood, kind: event, points: {bio: 200}}\n  - {name: Ark, kind: event, requires: Flood}\n",
    )
    assert [(each["code"], each["card"]) for each in lint()] == [("impossible-card", "ark")]
    assert "impossible-card" in run("build --only sheets", status=1).stderr and not Path("build").exists()
    run("build --draft")
    assert Path("build/cards-draft.pdf").exists()


def test_the_decks_warnings_are_not_the_submitters_concern(singularity, write, lint):
    singularity("name: Memetics\n", "name: Memetics\n    text: Shout.\n")
    write("idea.yaml", GOOD)
    assert lint("--strict idea.yaml", status=0) == [] != lint("--strict")


def test_previews_show_each_judged_card_with_its_own_art(singularity, write, run):
    for folder, color in (("a", "lime"), ("b", "fuchsia")):
        write(f"{folder}/pic.png", saved(Image.new("RGB", (600, 600), color)))
        write(f"{folder}/idea.yaml", f"name: {folder}/CON\nkind: event\nart: pic.png")
    run("lint a b --strict --preview out")
    images = [Image.open(path).convert("RGB") for path in sorted(Path("out").iterdir())]
    assert [(image.size, image.getpixel((440, 380))) for image in images] == [
        ((750, 1050), (0, 255, 0)),
        ((750, 1050), (255, 0, 255)),
    ]


@pytest.mark.parametrize("art", ["../secret.png", "{secret}", "link.png"])
def test_a_submission_reads_nothing_outside_its_folder_and_the_decks(
    singularity, tmp_path_factory, lint, art
):
    outside = tmp_path_factory.mktemp("outside")
    (secret := outside / "secret.png").write_bytes(saved(halves()))
    (inbox := outside / "inbox").mkdir()
    (inbox / "link.png").symlink_to(secret)
    (inbox / "idea.yaml").write_text(GOOD + f"art: {art.format(secret=secret)}")
    (inbox / "link.yaml").symlink_to(secret)
    assert [each["code"] for each in lint(str(inbox))] == ["outside-deck"] * 2


def test_a_submission_cannot_change_settings(singularity, write, lint):
    write("idea.yaml", "rules: {target: 1}\ncards: [{name: A, kind: event}]")
    assert places(lint("idea.yaml")) == [("unknown-key", "idea.yaml", 1, 1)]


def test_annotations_are_one_line_each_and_cannot_be_forged(singularity, write, run):
    name = "x\n::error::forged 100% \x1b[2J ##[error]"
    write("a,b.yaml", f"name: Odd\nkind: event\nrequires: [{json.dumps(name)}]\n".replace("\\u001b", "\\e"))
    lines = run("lint a,b.yaml --format github", status=1).stdout.splitlines()
    assert lines[-1].startswith(
        "::error title=unknown-prerequisite,file=a%2Cb.yaml,line=3,col=12::no card is called"
    )
    assert "100%25" in lines[-1] and all(line.startswith("::error title=") for line in lines)
    for output in ("\n".join(lines), run("lint a,b.yaml", status=1).stdout):
        assert "\x1b" not in output and "##[" not in output and "\n::error::" not in output


def test_json_stays_json_when_there_is_no_deck_to_read(write, lint):
    assert places(lint()) == [("no-deck", "cards.yaml", 1, 1)]
    write("cards.yaml", "cards: [")
    assert [each["code"] for each in lint()] == ["syntax"]


@pytest.mark.parametrize(("setting", "colored"), [("", True), ("1", False)])
def test_no_color(monkeypatch, setting, colored):
    from types import SimpleNamespace

    from deckforge.cli.terminal import uses_color

    monkeypatch.setenv("NO_COLOR", setting)
    monkeypatch.setenv("TERM", "xterm")
    assert uses_color(SimpleNamespace(isatty=lambda: True)) == colored


def test_declared_fields(write, lint):
    write(
        "cards.yaml",
        """
        fields: {cost: int, foil: bool, upgrades: card, tags: list,
                 suit: {type: choice, of: [sun], required: true}}
        cards:
          - {name: A, suit: SUN, cost: "3", foil: yes, upgrades: b, tags: one}
          - {name: B, suit: sun, cost: 1.5, foil: maybe, upgrades: B}
          - {name: C, siut: sun, upgrades: Z}
        """,
    )
    found = [(each["code"], each["card"]) for each in lint()]
    assert found == [("bad-field", "b")] * 3 + [("undeclared-field", "c"), ("bad-field", "c")]


def test_a_missing_kind_or_a_misspelt_key_hides_nothing(singularity, write, lint):
    write(
        "ideas.yaml",
        """
        - {name: One, type: Tech, points: {cyber: 1}, requries: [Nanomedecine]}
        - {name: Two, effects: [fly]}
        - {name: Three, kind: event, requires: {at_least: {bio: 99}}}
        - {name: Four, kind: event, requires: Many People Uploaded, effects: [prevent_catastrophe: robo]}
        """,
    )
    assert [(each["card"], each["code"]) for each in lint("ideas.yaml")] == [
        *(("one", code) for code in ("kind-in-type", "unknown-track", "unknown-key", "unknown-prerequisite")),
        *(("two", code) for code in ("missing-kind", "unknown-effect")),
        ("three", "threshold-too-high"),
        ("four", "impossible-card"),
    ]


def test_naming_cards_yaml_checks_the_deck_and_hides_no_submission(singularity, write, run, lint):
    assert "45 cards" in run("lint cards.yaml").stdout
    write("idea.yaml", "name: Odd")
    assert [each["code"] for each in lint("cards.yaml idea.yaml")] == ["missing-kind"]


def test_a_preview_has_the_size_of_its_own_layout(write, run):
    write("cards.yaml", "cards: [{name: Coin, layout: token}]")
    write("templates/cards/token.yaml", "size: 1x1in\nlayers: [rect: {fill: gold}]")
    run("lint --preview out")
    with Image.open("out/coin.png") as image:
        assert image.size == (300, 300)


@pytest.mark.parametrize("command", ["lint", "build --only sheets"])
def test_effort_reaches_the_engine(singularity, run, command):
    assert "unproved-card" in run(f"{command} --effort 1", status=1).output
