"""The default page in Chromium: Hearts, the duel, a deck with no rules, and an HTTPS proxy in front."""

import json
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests import ROOT
from tests.browser import browser, skip_or_fail  # noqa: F401
from tests.table.leaks import check_frames
from tests.table.pages import PHONE, check_looks, press, seat_people, seen_on, token_of, visit  # noqa: F401
from tests.table.serving import DECKS, PATIENCE

# The page's own buttons, pressed from inside it, since a whole game by the mouse would take minutes.
PLAY_ON = """() => new Promise((resolve) => {
  const act = () => {
    if (document.querySelector(".ending")) return resolve();
    const choices = ["dialog button.move", ".dock.mine .choice, .felt .choice", ".prompt button.move"];
    if (!document.querySelector("button.move:disabled") && !document.querySelector("[role=alert] p"))
      choices.map((each) => document.querySelector(each)).find(Boolean)?.click();
    setTimeout(act, 70);
  };
  act();
})"""


def play_to_the_end(*pages):
    for page in pages:
        page.evaluate(f"void ({PLAY_ON})()")
    for page in pages:
        page.locator(".outcome").wait_for(timeout=3 * PATIENCE * 1000)


def check_game(server, deck, run, phone, other):
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the record").click()
    download.value.save_as("game.json")
    result = json.loads(run("replay game.json --format json --deck", DECKS[deck]).stdout)
    assert phone.locator(".outcome strong").all_inner_texts() == [str(each) for each in result["scores"]]
    saved = server.saved(server.link.split("/")[-1])
    for page, rival in ((phone, other), (other, phone)):
        assert check_frames(page.heard, saved, seen_on(page)["you"]["seat"], [token_of(rival)], deck) > 20


def test_two_people_and_two_bots_play_hearts(serve, visit, run):  # noqa: F811
    server = serve("hearts", "--bots", "random,random", "--pace", "0")
    host, phone, laptop = visit(server.host_link), visit(server.link, PHONE), visit(server.link)
    seat_people(host, **{"<i>North</i>": phone, "👩‍🚀 South": laptop})
    expect(phone.locator(".hand img.drawn")).to_have_count(13)
    check_looks(phone)
    expect(laptop.get_by_role("heading", name="<i>North</i>")).to_be_visible()
    play_to_the_end(phone, laptop)
    check_game(server, "hearts", run, phone, laptop)


def test_two_people_play_the_duel(serve, visit, run):  # noqa: F811
    server = serve("duel", "--set", "last round=4")
    host, one, other = visit(server.host_link), visit(server.link, PHONE), visit(server.link, PHONE)
    seat_people(host, North=one, South=other)
    play_to_the_end(one, other)
    check_game(server, "duel", run, one, other)
    assert any((frame.get("scene") or {}).get("is_pause") for frame in one.heard)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def nginx(folder, port, table_port):
    """With the very lines that the manual gives."""
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        skip_or_fail("no nginx: install it (sudo apt install nginx-light)")
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.localhost"
    files = ["-keyout", folder / "key.pem", "-out", folder / "cert.pem"]
    subprocess.run(["openssl", *certificate.split(), *files], check=True, capture_output=True)
    location = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/guides/table.md").read_text(), re.DOTALL)[1]
    temporary = " ".join(
        f"{each}_temp_path .;" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {temporary}"
        f"server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;"
        f"{location.replace('8766', str(table_port))} }} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            while True:
                assert proxy.poll() is None
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield
        finally:
            proxy.terminate()


def test_two_people_playtest_a_deck_with_no_rules_behind_an_https_proxy(serve, visit, write, tmp_path):  # noqa: F811
    write("cards.yaml", "cards: [{name: Wolf, type: Beast, copies: 4}, {name: Secret Map, type: Find}]")
    port, table_port = free_port(), free_port()
    server = serve(tmp_path, "--port", table_port, "--url", f"https://table.localhost:{port}")
    assert server.link.startswith(f"https://table.localhost:{port}/t/")
    with nginx(tmp_path, port, table_port):
        device = PHONE | {"ignore_https_errors": True}
        host, north, south = (visit(link, device) for link in (server.host_link, server.link, server.link))
        host.get_by_label("Make piles by").select_option("type")
        seat_people(host, North=north, South=south)
        for page, *buttons in (
            (north, "Beast, 4 cards", "Deal 1 to each"),
            (north, "Find, 1 card", "Draw 1"),
            (north, "Secret Map", "Play face down"),
            (south, "A hidden card", "Turn"),
            (south, "Wolf", "Pass to North"),
            (south, "Dice", "Roll 1d6"),
        ):
            for name in buttons:
                press(page, name)
        expect(north.locator(".dice")).to_have_text(re.compile("^[1-6]$"))
        expect(north.locator(".hand .card")).to_have_count(2)
        press(north, "Undo")
        expect(south.locator(".dice")).to_have_count(0)
        press(north, "Counters")
        north.get_by_label("Name", exact=True).fill("life")
        press(north, "Add the counter")
        south.get_by_label("Your counters").get_by_role("button", name="0 life").click()
        press(south, "+5")
        expect(north.get_by_label("South", exact=True)).to_contain_text("5 life")
        check_looks(south)
        press(south, "Close")
        check_looks(north)

        updates = json.dumps([frame for frame in south.heard if frame["type"] == "update"])
        assert "Secret Map" not in updates
        assert '"face": 1' not in updates
        press(south, "A hidden card")
        press(south, "Flip")
        expect(south.get_by_role("button", name="Secret Map, turned").locator("img.drawn")).to_be_visible()
        press(host, "End the game…")
        host.get_by_role("button", name="End the game", exact=True).click()
        expect(north.get_by_role("heading", name="The host ended the game")).to_be_visible()
