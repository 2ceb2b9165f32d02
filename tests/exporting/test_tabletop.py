"""Sheets and a saved object for Tabletop Simulator."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.exporting.conftest import middle, picture
from tests.samples import GREEN, RED

TTS = Path("build/tts")


def objects():
    return json.loads((TTS / "cards.json").read_text())["ObjectStates"]


def local(url):
    return TTS / unquote(url.rpartition("/")[2])


def cell(card, side="FaceURL"):
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image, columns, rows = picture(local(sheet[side])), sheet["NumWidth"], sheet["NumHeight"]
    assert (image.mode, image.width % columns, image.height % rows) == ("RGB", 0, 0)
    assert (columns <= 10, rows <= 7, max(image.size) <= 4096, slot < columns * rows) == (True,) * 4
    width, height = image.width // columns, image.height // rows
    x, y = slot % columns * width, slot // columns * height
    return image.crop((x, y, x + width, y + height))


@pytest.mark.parametrize("count", [1, 3, 69, 70, 71])
def test_the_declared_grid_matches_the_sheet_with_no_seams(deck, write, run, count):
    deck(*({"name": f"C{n}", "color": f"#{n:02x}0080"} for n in range(count)))
    write("templates/cards/front.yaml", 'layers: [rect: {box: bleed, fill: "{{ card.color }}"}]')
    run("export tts")
    (pile,) = objects()
    cards = pile.get("ContainedObjects", [pile])
    assert (pile["Name"], len(cards)) == ("Card" if count == 1 else "DeckCustom", count)
    assert len(pile["CustomDeck"]) == (2 if count > 70 else 1)
    for n in {0, count // 2, count - 1}:
        assert [color for _, color in cell(cards[n]).getcolors()] == [(n, 0, 128)]


def test_each_copy_is_listed_with_its_words(deck, run):
    deck({"name": "Mole", "copies": 2, "text": "**Dig** [[Bat]]."}, "Bat")
    run("export tts --base-url https://example.com/game")
    (pile,) = objects()
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] == [100, 100, 101]
    assert [pile["ContainedObjects"][1][key] for key in ("Nickname", "Description")] == ["Mole", "Dig Bat."]
    sheet = pile["CustomDeck"]["1"]
    assert sheet["FaceURL"].startswith("https://example.com/game/faces-")
    assert (sheet["UniqueBack"], sheet["BackIsHidden"], middle(local(sheet["BackURL"]))) == (
        False,
        True,
        GREEN,
    )


def test_a_private_text_is_no_description(deck, run):
    deck({"name": "Mole", "text": "Secret."}, fields={"text": {"public": False}})
    run("export tts")
    assert objects()[0]["Description"] == ""


def test_backs_that_differ_become_a_sheet(deck, run):
    deck("Mole", {"name": "Bat", "back": "other"})
    run("export tts")
    (pile,) = objects()
    assert pile["CustomDeck"]["1"]["UniqueBack"]
    assert [cell(card, "BackURL").getpixel((0, 0)) for card in pile["ContainedObjects"]] == [
        GREEN,
        (255, 255, 0),
    ]


def test_only_a_changed_picture_gets_a_new_name(deck, run):
    sheets = []
    for name in ("Mole", "Bat"):
        deck(name)
        run("export tts")
        sheets.append(objects()[0]["CustomDeck"]["1"])
    assert sheets[0]["BackURL"] == sheets[1]["BackURL"] == local(sheets[1]["BackURL"]).absolute().as_uri()
    assert [local(sheet["FaceURL"]).exists() for sheet in sheets] == [False, True]


def test_tokens_are_a_round_pile_of_their_own(deck, write, run):
    deck("Mole", "Bat", {"name": "Coin", "layout": "token", "copies": 5})
    write("templates/cards/token.yaml", "size: 25mm\nshape: round\nlayers: [rect: {box: bleed, fill: red}]")
    run("export tts")
    cards, tokens = objects()
    assert (len(cards["DeckIDs"]), tokens["DeckIDs"], tokens["CustomDeck"]["2"]["Type"]) == (2, [200] * 5, 4)
    assert cell(tokens["ContainedObjects"][0]).getcolors() == [(295 * 295, RED)]


def test_piles_are_named_by_a_field(deck, run):
    mole, bat = {"name": "Mole", "kind": "Beast"}, {"name": "Bat", "kind": "beast", "color": "lime"}
    aid = {"name": "Turn", "copies": 2, "deckforge": {"piece": "aid"}}
    deck(mole, {"name": "Rain", "kind": "Event", "copies": 3}, bat, aid)
    run("export tts --piles Kind")
    piles = objects()
    assert [(pile["Nickname"], pile["DeckIDs"]) for pile in piles] == [
        ("Beast", [100, 102]),
        ("Event", [101] * 3),
        ("Player aids", [103] * 2),
    ]
    assert [pile["Transform"]["posX"] for pile in piles] == [0, 4, 8]
    assert cell(piles[0]["ContainedObjects"][1]).getpixel((300, 900)) == (0, 255, 0)
    assert 'did you mean "kind"' in run("export tts --piles knd", status=1).stderr


def test_tokens_and_mats_are_tiles(deck, write, run):
    def piece(name, kind, **more):
        return {"name": name, "layout": kind, "deckforge": {"piece": kind}, **more}

    coins = piece("Coin", "token", copies=2, back="other")
    deck(coins, piece("Gem", "token", copies=30), piece("Pool", "mat"))
    write("templates/cards/token.yaml", "size: 29mm\nshape: hex\nlayers: [rect: {fill: red}]")
    write("templates/cards/mat.yaml", "size: 580x116mm\nlayers: [rect: {fill: red}]")
    run("export tts")
    coin, upper, bag, mat = objects()
    assert [each["Name"] for each in (coin, bag, mat)] == ["Custom_Tile", "Bag", "Custom_Tile"]
    assert upper["Transform"]["posY"] > coin["Transform"]["posY"] and len(bag["ContainedObjects"]) == 30
    assert coin["CustomImage"]["CustomTile"]["Type"] == 1
    assert middle(local(coin["CustomImage"]["ImageSecondaryURL"])) == (255, 255, 0)
    assert (coin["Locked"], mat["Locked"], mat["Transform"]["scaleZ"]) == (False, True, 2)
    assert picture(local(mat["CustomImage"]["ImageURL"])).size == (4096, 819)
