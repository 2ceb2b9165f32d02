"""Answering a Singularity card's sentence in Chromium."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.table.pages import PHONE, check_looks, press, visit  # noqa: F401
from tests.table.serving import FROZEN

SUMMIT = """\
  - name: Summit
    kind: event
    effects:
      - Add 2 to a track of your choice.
      - Each player discards a card.
"""
DECK = ["Summit", "Seeds", "Dust", "Gears", "Cells", "Arms", "Fair", "Prize", "Boom"]


def test_a_sentence_asks_one_player_after_another(serve, visit, tmp_path):  # noqa: F811
    shutil.copytree(FROZEN / "singularity", tmp_path, dirs_exist_ok=True)
    with (tmp_path / "cards.yaml").open("a") as deck:
        deck.write(SUMMIT)
    saved = json.loads((path := tmp_path / "tables/table-1.json").read_text())
    deck = DECK + ["Quarantine", "Strike"] * 3 + ["Repeal"] * 4
    saved["record"] |= {"deck": deck, "moves": [{"seat": 1, "play": "Summit"}], "fingerprint": None}
    saved["plan"]["pace"] = 0
    for each in path.parent.iterdir():
        each.unlink()
    path.write_text(json.dumps(saved))
    server = serve(tmp_path, "--resume", "--port", "0")
    first, third = visit(f"{server.link}#token-1", PHONE), visit(f"{server.link}#token-2")

    expect(first.locator(".prompt")).to_contain_text("Summit: Add 2 to a track of your choice.")
    expect(first.locator(".replies .move")).to_have_text(["Choose bio", "Choose nano", "Choose robo"])
    expect(first.locator(".replies .forecast").last).to_have_text("bio5nano5robo5 → 7")
    expect(third.locator(".prompt")).to_contain_text("Player 1 is to choose")
    check_looks(first)
    press(first, "Choose nano")
    press(first, "Discard Dust")

    expect(third.locator(".replies .move")).to_have_text(["Discard Fair", "Discard Prize", "Discard Boom"])
    expect(third.locator(".points strong")).to_have_text(["5", "7", "5"])
    expect(third.locator(".lately")).to_contain_text("Player 1 discards a card.")
    assert "Dust" not in json.dumps([frame for frame in third.heard if frame["type"] == "update"])
    check_looks(third)
    press(third, "Discard Boom")
    expect(third.locator(".replies")).to_have_count(0)
    assert "the deck's rules have changed" in server.stop()
