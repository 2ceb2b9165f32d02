"""The server, and the deck behind it, without a browser."""

import http.client
import io
import socket
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from deckforge.press import scaling
from deckforge.preview.live_deck import LiveDeck
from tests.preview.conftest import CARDS, FRONT


def test_it_listens_on_loopback_and_serves_nothing_of_the_deck_or_to_other_names(serve):
    address = urlsplit(serve())
    assert address.hostname == "127.0.0.1"

    def status(path, **headers):
        with closing(http.client.HTTPConnection(address.hostname, address.port, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

    assert [status(path) for path in ("/", "/state", "/state?view=x")] == [200, 200, 400]
    assert [status(path) for path in ("/cards.yaml", "/static/../app.py", "/pictures/x.jpg")] == [404] * 3
    assert status("/state", Host="example.com") == 400


def test_a_port_that_is_taken_is_explained(files, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in run("preview --port", taken.getsockname()[1], status=1).stderr


@pytest.fixture
def live(files):
    (deck := LiveDeck(Path("cards.yaml").absolute())).reload()
    return deck


def pictures(live):
    shown = live.show(["mole", "bat"], low_ink=False, backs=False)
    return [card.sides[0].picture for card in shown.values()]


def test_only_a_changed_card_gets_a_new_picture(live, write):
    mole, bat = pictures(live)
    write("cards.yaml", CARDS.replace("Dig.", "Dig deep."))
    live.reload()
    assert [new == old for new, old in zip(pictures(live), (mole, bat), strict=True)] == [False, True]


def test_art_is_shrunk_once_for_all_sizes_of_its_box_and_again_when_it_changes(live, write, monkeypatch):
    shrunk, shrink = [], scaling.from_file
    monkeypatch.setattr(scaling, "from_file", lambda *given: shrunk.append(1) or shrink(*given))

    def middle_of_art(width):
        write("templates/cards/front.yaml", f"layers: [image: {{box: [5, 5, {width}, 70], src: art.png}}]")
        live.reload()
        picture = Image.open(io.BytesIO(live.snapshots.jpeg(pictures(live)[0])))
        red, _, blue = picture.getpixel((picture.width // 2, picture.height // 2))
        return {(True, False): "red", (False, True): "blue"}[red > 200, blue > 200]

    Image.new("RGB", (1301, 1400), "red").save("art.png")
    assert (middle_of_art(50), middle_of_art(47), len(shrunk)) == ("red", "red", 1)
    Image.new("RGB", (1301, 1400), "blue").save("art.png")
    assert (middle_of_art(47), len(shrunk)) == ("blue", 2)


def test_cards_off_screen_are_checked_and_keep_their_last_good_render(live, write):
    while live.check_some():
        pass
    write("templates/cards/front.yaml", FRONT.replace("rect:", "rcet:"))
    live.reload()
    mole = live.show(["mole"], low_ink=False, backs=False)["mole"]
    assert (mole.is_earlier, len(mole.sides[0].face.items)) == (True, 2)
    write("templates/cards/front.yaml", FRONT)
    write("cards.yaml", CARDS.replace("Fly.", "Fly. " * 99))
    live.reload()
    while live.check_some():
        pass
    assert [(finding.code, finding.card) for finding in live.findings()] == [("overflow", "bat")]


def test_sheets_stay_as_they_last_worked(live, write):
    pages = live.pages("sheets", low_ink=False)
    write("cards.yaml", CARDS.replace("color: red", "color: rde"))
    live.reload()
    assert live.pages("sheets", low_ink=False) == pages
    assert live.snapshots.jpeg(pages[0].picture).startswith(b"\xff\xd8")
    assert [finding.code for finding in live.findings("sheets")] == ["bad-value"]


def test_the_box_is_shown_and_its_faults_stay_with_it(live, write):
    pages = live.pages("box", low_ink=False)
    write("templates/cards/box.yaml", "layers: [rect: {fill: rde}]")
    live.reload()
    assert len(pages) == 1 and live.pages("box", low_ink=False) == pages
    assert [finding.code for finding in live.findings("box")] == ["bad-value"]
    assert live.findings("cards") == []
