"""The printed kit: its checks, and whether it would keep its secrets at a real table."""

import json
import shutil
from itertools import product
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image, ImageChops, ImageStat

from deckforge.games.chairman.kit import Piece, cards_of
from deckforge.games.chairman.vocabulary import STANDARD
from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from deckforge.rulebook.pictures import Illustration, drawings_pdf
from tests import ROOT
from tests.pdf import Pdf

KIT = ROOT / "examples" / "chairman"
PROPOSAL_PIECES = ("give", "take", "look", "player", "amount")


def edited(*changes):
    """Copies the kit to the test's folder, with each (old, new) of cards.yaml replaced."""
    text = (KIT / "cards.yaml").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path("cards.yaml").write_text(text, "utf-8")
    for folder in ("art", "templates"):
        shutil.copytree(KIT / folder, folder, dirs_exist_ok=True)


def findings(*changes):
    edited(*changes)
    project = Project.open(".", tolerant=True)
    return [*project.deck.findings, *project.ruleset.check(project.deck).findings]


def printed(face):
    return Pdf(drawings_pdf([Illustration(face.items, face.size)]))


@pytest.fixture(scope="module")
def renderer():
    return Renderer(Project.open(KIT).deck)


def test_a_new_kit_lints_clean_verifies_and_prints(run):
    run("new . --from chairman")
    schema = json.loads(Path("cards.schema.json").read_text("utf-8"))
    jsonschema.validate(yaml.safe_load(Path("cards.yaml").read_text("utf-8")), schema)
    assert "all is well" in run("lint --strict").stdout
    verdicts = {
        card["name"]: card["verdict"] for card in json.loads(run("verify --format json").stdout)["cards"]
    }
    assert verdicts == dict.fromkeys(("Give", "Take", "Look", "Ballot", "Chairman"), "proved")
    for paper in ("a4", "letter"):
        assert "on 14 sheets" in run(f"build --only sheets --paper {paper}").stdout
    sheets = Pdf()
    assert (sheets.text(26).count("FOR"), sheets.text(27).count("AGAINST")) == (108, 108)


def test_the_kit_has_every_piece_and_the_whole_vocabulary(renderer):
    deck = renderer.deck
    assert [piece for piece in Piece if not cards_of(deck, piece)] == [Piece.REFERENCE]
    assert yaml.safe_load((KIT / "cards.yaml").read_text("utf-8"))["rules"]["vocabulary"] == STANDARD


def test_every_proposal_card_has_the_same_back_whichever_way_up(renderer):
    cards = [card for piece in PROPOSAL_PIECES for card in cards_of(renderer.deck, piece)]
    first, *others = (printed(renderer.back(card)).image() for card in cards)
    assert len(others) == 11
    assert all(other.size == first.size and other.tobytes() == first.tobytes() for other in others)
    back = first.crop((0, 0, 380, 380))
    turned = back.transpose(Image.Transpose.ROTATE_90)
    shifted = ImageChops.offset(back, 5, 0)
    unlike, by_half_a_millimetre = (
        max(ImageStat.Stat(ImageChops.difference(back, other)).mean) for other in (turned, shifted)
    )
    assert unlike < by_half_a_millimetre / 10


def test_the_amount_cards_make_every_amount_and_read_upright_on_top(renderer):
    cards = cards_of(renderer.deck, "amount")
    assert {sum(tops) for tops in product(*(card.fields["value"] for card in cards))} >= set(range(1, 61))
    for card in cards:
        face = printed(renderer.front(card))
        for edge, number in enumerate(card.fields["value"]):
            on_edge = [letter for letter in face.letters() if letter.angle == 90 * edge]
            assert sorted(letter.text for letter in on_edge) == sorted(str(number))
            x, y = on_edge[0].x - 19, on_edge[0].y - 19
            assert (-y, x, y, -x)[edge] > 5


def test_seats_differ_in_shape_as_well_as_colour(renderer):
    seats = renderer.deck.game["seats"]
    drawings = {
        (KIT / f"art/shapes/{seat['shape']}.svg").read_text().partition("</title>")[2] for seat in seats
    }
    assert len(drawings) == len({seat["color"] for seat in seats}) == 8


@pytest.mark.parametrize(
    ("old", "new", "message", "hint"),
    [
        ("take, copies: 18", "take, copies: 16", "2 take cards short", '"Take" copies: 18'),
        ("copies: 108", "copies: 107", "1 vote short", '"Vote" copies: 108'),
        ("ballot, copies: 6", "ballot, copies: 5", "1 ballot short", '"Ballot" copies: 6'),
        ("12], copies: 18", "12], copies: 17", "1 amount card of [0, 4, 8, 12] short", '"Fours" copies: 18'),
        ("[1..6]", "[1..5]", "15 player cards for seat 6 short", "piece: player, value: 6, copies: 15"),
        ("value: 1, copies: 60", "value: 1, copies: 53", "7 points short", '"Point" copies: 60'),
        ("piece: chairman,", "piece: chairman, copies: 0,", "1 Chairman card short", "piece: chairman"),
        ("value: 1, copies: 60", "value: 5, copies: 12", "1 point cannot be paid", "value: 1"),
    ],
)
def test_lint_says_which_piece_is_short_and_by_how_many(old, new, message, hint):
    (finding,) = findings((old, new))
    assert (finding.code, finding.severity) == ("too-few-pieces", "error")
    assert message in finding.message
    assert hint in finding.hint


def test_following_the_hints_gives_a_kit_for_eight(run):
    larger = [("players: 6", "players: 8")]
    assert {finding.code for finding in findings(*larger)} == {"too-few-pieces", "missing-amount"}
    larger += [("copies: 18", "copies: 24")] * 6 + [("[1..6]", "[1..8]")] * 4
    larger += [("copies: 15", "copies: 21"), ("copies: 108", "copies: 192"), ("copies: 60", "copies: 80")]
    (finding,) = findings(*larger, ballots := ("copies: 6,", "copies: 8,"))
    assert "cannot add up to 64" in finding.message
    assert findings(*larger, ballots, ("  goal: 20", "  goal: 20\n  max_points: 63")) == []
    assert "all is well" in run("lint --strict").stdout


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        (10, [("goal-out-of-range", "error")]),
        (11, []),
        (30, []),
        (31, [("goal-needs-more-players", "warning")]),
        (60, [("goal-needs-more-players", "warning")]),
        (61, [("goal-out-of-range", "error")]),
    ],
)
def test_the_goal_lies_above_the_start_and_within_the_total(goal, expected):
    found = findings(("goal: 20", f"goal: {goal}"))
    assert [(finding.code, finding.severity) for finding in found] == expected
    assert all(finding.place.text == str(goal) for finding in found)


@pytest.mark.parametrize(
    ("old", "new", "code", "hint"),
    [
        ("piece: give", "piece: gyve", "bad-value", 'did you mean "give"'),
        ("piece: give", "peice: give", "unknown-key", 'did you mean "piece"'),
        ("piece: give,", "", "missing-piece", "give, take, look"),
        ("piece: give,", "piece: give, value: 3,", "unknown-key", "remove it"),
        ("piece: give,", "piece: give, rule: Pay.,", "unknown-key", "text:"),
        ("value: 1, copies: 60", "copies: 60", "missing-key", "what it is worth"),
        ("[0, 1, 2, 3]", "[0, 1, 2, 3, 4]", "bad-value", "[0, 1, 2, 3]"),
        ("[0, 1, 2, 3]", "[0, 1, two, 3]", "bad-value", "digits"),
        ("name: Take,", "name: Give, id: take,", "duplicate-name", "rename"),
    ],
)
def test_a_slip_in_a_card_is_reported_once(old, new, code, hint):
    (finding,) = findings((old, new))
    assert finding.code == code
    assert hint in finding.hint


def test_the_pieces_follow_the_settings_and_the_vocabulary():
    edited(
        ("goal: 20", "goal: 25"),
        ("round_limit: 20", "round_limit: 12"),
        ("I hold <amount>", "I am worth <amount>"),
        ("      leading: being ahead\n", ""),
    )
    renderer = Renderer(deck := Project.open(".").deck)
    card = deck.card("Vocabulary")
    front, back = printed(renderer.front(card)).text(), printed(renderer.back(card)).text()
    assert "I am worth amount" in front
    assert "lying" in back
    assert "ahead" not in front + back
    assert "25 points, or for 12 rounds" in printed(renderer.back(deck.card("Screen 1"))).text()
    track = printed(renderer.front(deck.card("Round Track"))).text().split()
    assert "12" in track
    assert "13" not in track
