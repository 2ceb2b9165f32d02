"""Singularity in Chromium."""

import json
import shutil
import time

from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.frozen import frozen_deck
from tests.table.leaks import check_frames
from tests.table.pages import PHONE, check_looks, press, seat_people, seen_on, token_of, visit  # noqa: F401
from tests.table.serving import FROZEN, PATIENCE

ON_ITS_EDGE = {"x": 12, "y": 40}


def take_turn(page):
    if page.locator(".playable").count():
        page.locator(".playable button").first.click(position=ON_ITS_EDGE)
    else:
        press(page, "Redraw…")
    step = page.locator("main").get_attribute("data-step")
    page.locator("button.move").first.click()
    if page.locator(".doubt").count():
        press(page, "Yes, do it")
    page.locator(f'main[data-step="{step}"]').wait_for(state="detached")


def test_two_people_and_two_bots_play_a_whole_game_through_a_reload_and_a_kill(serve, visit, run):  # noqa: F811
    server = serve("singularity", "--pace", "0")
    host, phone, laptop = visit(server.host_link), visit(server.link, PHONE), visit(server.link)
    players = {"<i>North</i>": phone, "South": laptop}
    for name, page in players.items():
        page.get_by_label("Your name").fill(name)
        press(page, "Take a seat")
    expect(phone.get_by_label("Players so far")).to_have_text("<i>North</i>South")
    press(host, "More: planner bots")
    # From this far ahead, no Catastrophe can cut the game short, and the target is a few rounds off.
    for label, value in (("Tracks start at", "60"), ("Target", "67")):
        host.get_by_label(label).fill(value)
        host.get_by_label(label).blur()
    check_looks(host)
    assert server.key not in host.url
    press(host, "Start the game")

    phone.locator(".hand img").first.wait_for()
    phone.wait_for_function("() => [...document.images].every(image => image.naturalWidth > 0)")
    check_looks(phone)
    turns, deadline = 0, time.monotonic() + 3 * PATIENCE
    while not all(page.locator(".ending").count() for page in players.values()):
        assert time.monotonic() < deadline
        for page in players.values():
            if not page.locator(".dock.mine").count():
                continue
            turns += 1
            if turns == 1:
                hand = page.locator(".hand").aria_snapshot()
                page.reload()
                expect(page.locator(".dock.mine")).to_be_visible()
                server.kill()
                expect(page.get_by_role("alert")).to_contain_text("Trying again")
                server = serve("singularity", "--resume")
                expect(page.get_by_role("alert")).to_be_empty()
                assert page.locator(".hand").aria_snapshot() == hand
            take_turn(page)

    check_looks(laptop)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the record").click()
    download.value.save_as("game.json")
    result = json.loads(run("replay game.json --format json --deck", frozen_deck()).stdout)
    assert result["ending"] in phone.locator(".outcome h2").inner_text().lower()
    assert phone.locator(".points strong").all_inner_texts() == [str(n) for n in result["points"].values()]

    saved = server.saved(server.link.split("/")[-1])
    assert saved["record"]["rules"] == {"start": 60, "target": 67}
    assert sorted(occupant["bot"] or "" for occupant in saved["chairs"]) == ["", "", "careful", "planner"]
    for page, other in ((phone, laptop), (laptop, phone)):
        assert check_frames(page.heard, saved, seen_on(page)["you"]["seat"], [token_of(other)]) >= 2


def test_a_card_shows_its_legal_targets_or_why_it_must_wait(serve, visit, tmp_path):  # noqa: F811
    shutil.copytree(FROZEN / "singularity", tmp_path, dirs_exist_ok=True)
    server = serve(tmp_path, "--resume", "--port", "0")
    page = visit(f"{server.links[0]}#token-1", PHONE)
    expect(page.locator(".playable")).to_have_count(2)
    expect(page.locator(".lately .world")).to_contain_text("The world plays Fair")
    assert "token" not in page.url

    page.get_by_role("button", name="Repeal, cannot be played").click(position=ON_ITS_EDGE)
    expect(page.get_by_role("dialog")).to_contain_text("It has no Ban to lift.")
    page.keyboard.press("Escape")
    page.locator(".hand").get_by_role("button", name="Strike").click()
    expect(page.locator(".targets button")).to_have_text(["Ban Arms", "Ban Gears"])
    expect(page.locator(".targets .forecast").last).to_have_text("bio10nano9robo11 → 9")
    check_looks(page)
    press(page, "Ban Gears")
    expect(page.get_by_role("button", name="Gears, banned")).to_be_visible()
    expect(page.locator(".points strong")).to_have_text(["10", "9", "9"])

    expect(visit(server.links[0]).get_by_role("heading", name="This game has begun")).to_be_visible()
    expect(visit(server.origin).get_by_text("This page is the host's.")).to_be_visible()
    assert "resume with --port 8766" in server.stop()


def tap_twice(page, button, foot=False):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 14, box["y"] + box["height"] * (0.9 if foot else 0.5))
        page.wait_for_timeout(200)


def test_a_double_tap_does_one_thing_and_the_page_says_what_went_by(serve, visit, write, tmp_path):  # noqa: F811
    cards = "".join(f"  - {{name: Doom {n}, kind: event, points: {{bio: 9}}}}\n" for n in range(16))
    write("cards.yaml", f"game: {{title: Singularity, ruleset: singularity}}\ncards:\n{cards}")
    server = serve(tmp_path, "--players", "2")
    narrow = PHONE | {"viewport": {"width": 320, "height": 600}}
    host, north, south, late = (visit(link, narrow) for link in (server.host_link, *[server.link] * 3))
    late.get_by_label("Your name").fill("West")
    press(late, "Take a seat")
    press(host, "Remove West")
    expect(late.get_by_text("The host has removed you")).to_be_visible()
    expect(late.locator(".help")).to_contain_text("sets off the Singularity wins")
    seat_people(host, North=north, South=south)
    expect(host.get_by_role("status")).to_contain_text("Waiting for")
    first, second = (north, south) if "North" in host.get_by_role("status").inner_text() else (south, north)
    assert first.locator("h1").evaluate("title => title.scrollWidth <= title.clientWidth")

    tap_twice(first, first.locator(".hand button").last, foot=True)
    expect(first.get_by_role("dialog")).to_contain_text("This ends the world")
    tap_twice(host, host.get_by_role("button", name="End this turn"))
    expect(first.get_by_role("alert")).to_contain_text("The host moved the game on")
    expect(first.get_by_role("dialog")).to_have_count(0)
    assert len(server.saved(server.link.split("/")[-1])["record"]["moves"]) == 1

    first.locator(".hand button").last.click()
    second.set_viewport_size({"width": 700, "height": 330})
    expect(second.locator(".hand button").last).to_be_in_viewport(ratio=0.95)
    second.locator(".hand button").last.click()
    press(second, "Play this card")
    expect(second.get_by_role("dialog")).to_contain_text("Are you sure?")
    press(second, "Yes, do it")
    expect(first.locator(".outcome.catastrophe")).to_be_visible()
    expect(late.get_by_role("link", name="Download the record")).to_be_visible()
    tap_twice(host, host.get_by_role("button", name="Set up another game"))
    expect(host.get_by_role("radio", name="Standard")).to_be_checked()
    press(host, "Start the game")
    expect(first.locator(".hand")).to_be_visible()
    expect(first.get_by_role("dialog")).to_have_count(0)
