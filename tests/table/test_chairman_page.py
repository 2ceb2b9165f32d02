"""Chairman in Chromium."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from deckforge.table.saved import as_saved
from deckforge.table.store import Store
from tests.browser import browser  # noqa: F401
from tests.table.leaks import check_frames
from tests.table.pages import PHONE, check_looks, press, seen_on, token_of, visit  # noqa: F401
from tests.table.playing import TableDriver


def say(page, *words):
    for word in words:
        page.locator(".words").get_by_role("button", name=word, exact=True).click()
    page.locator(".composer .primary").click()


def propose(page, count=3):
    for index in range(count):
        slip = page.locator(".slip").nth(index)
        slip.locator(".segments input").nth(index).check()
        slip.locator(".chips input").first.check()


def test_two_people_and_two_bots_play_a_whole_game_then_guess_and_see(serve, visit, run):  # noqa: F811
    rules = ["--set", "round_limit=2", "--set", "goal=40", "--time", "forced_vote=0.5"]
    server = serve("chairman", "--players", "4", "--bots", "loyal,treacherous", "--pace", "0.04", *rules)
    host = visit(server.host_link)
    phone, laptop = players = visit(server.link, PHONE), visit(server.link)
    for page in players:
        press(page, "Take a seat")
    expect(host.get_by_role("heading", name="2 people have joined")).to_be_visible()
    press(host, "Start the game")

    for page in players:
        page.locator(".talking").wait_for()
    seats = [seen_on(page)["you"]["seat"] for page in players]
    alias = [seat["name"] for seat in seen_on(phone)["seats"]]
    phone.get_by_role("radio", name=alias[seats[1] - 1]).check()
    say(phone, "I offer to … if you will …", "give …", "you", "1 point", "vote for …", "me")
    offer = laptop.locator(".remark", has_text=f"{alias[seats[0] - 1]} whispers to you")
    expect(offer).to_contain_text("I offer to give you 1 point if you will vote for me")
    laptop.locator(".offers").get_by_role("button", name=alias[seats[0] - 1]).click()
    offer.get_by_role("button", name="Accept").click()
    expect(phone.locator(".remark", has_text=alias[seats[1] - 1]).filter(has_text="I accept")).to_be_visible()
    check_looks(phone)

    for round_number in (1, 2):
        if round_number == 2:
            phone.locator(".reveal").wait_for()
            check_looks(phone)
        for page in players:
            if round_number == 2:
                expect(page.locator(".reveal")).to_contain_text("of 12 proposals passed")
                press(page, "On to round 2")
            press(page, "Done talking")
        for page in players:
            propose(page)
        if round_number == 1:
            phone.reload()
            expect(phone.locator(".slip .worded")).to_have_count(3)
            check_looks(phone)
        for page in players:
            press(page, "Seal my proposals")
        for page in players:
            press(page, "All for")
        if round_number == 1:
            check_looks(phone)
        for page in players:
            press(page, "Seal my ballot")

    for page in players:
        page.get_by_role("heading", name="Who was a computer?").wait_for()
        for box in page.get_by_role("radio", name="Computer").all():
            box.check()
        press(page, "Make my guess")
    for page in players:
        expect(page.locator(".unmasking")).to_contain_text("You were right about 2 of 3 seats.")
    check_looks(phone)
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download the record").click()
    download.value.save_as("game.json")
    result = json.loads(run("replay game.json --format json --deck", server.deck).stdout)
    assert laptop.locator(".standings strong").all_inner_texts() == [
        str(n) for n in sorted(result["points"])[::-1]
    ]

    saved = server.saved(server.link.split("/")[-1])
    for page, other, seat in zip(players, players[::-1], seats, strict=True):
        assert check_frames(page.heard, saved, seat, [token_of(other)]) > 10
    assert not any(name in json.dumps(host.heard[1:]) for name in (f'"{each}"' for each in alias))


def at_a_tie(votes, step):
    """Four people, of whom the first chairs."""
    rules = {"talk": "none", "chairman": 1, "round_limit": 1}
    drivers = (TableDriver.begun("chairman", 4, seed, players=4, rules=rules) for seed in range(50))
    driver = next(each for each in drivers if each.seat(1) == 1)
    driver.play_until(lambda: driver.step == "vote")
    ballot = driver.seen(1)["scene"]["ballot"]
    for person, vote in enumerate(votes.split(), 1):
        driver.move(person, {"vote": dict.fromkeys(ballot, "against") | {"2.3": vote}})
    return driver.play_until(lambda: driver.step == step).table


def test_ties_free_talk_and_a_draft_that_time_overtakes(serve, visit, tmp_path):  # noqa: F811
    tables = [
        at_a_tie("abstain abstain for against", "forced_vote"),
        at_a_tie("for for against against", "tie_break"),
        at_a_tie("against against against against", "winner"),
        TableDriver.begun("chairman", 3, players=3, rules={"talk": "free"}).table,
        TableDriver.begun("chairman", 2, rules={"talk": "none"}, time={"propose": 3}).table,
    ]
    store = Store(tmp_path / "tables")
    for number, table in enumerate(tables, 1):
        store.save(as_saved(replace(table, number=number)))
    store.close()
    server = serve("chairman", "--resume", "--port", "0")
    page = visit(f"{server.links[0]}#token-1", PHONE)

    def held(index):
        return [each["move"] for each in server.saved(tables[index].invite)["held"]]

    expect(page.get_by_text("The clock waits until everyone is back")).to_be_visible()
    for index, heading in enumerate(("Pick a side", "Break the ties")):
        if index:
            page.goto(f"{server.links[index]}#token-1")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        press(page, "Seal my ballot")
        press(page, "Change it")
        page.get_by_role("radio", name="For").check()
        press(page, "Seal my ballot")
        expect(page.locator(".cast")).to_have_text("For2.3")
        assert held(index) == [{"vote": {"2.3": "for"}}]

    page.goto(f"{server.links[2]}#token-1")
    press(page, tables[2].occupants[2].name)
    expect(page.get_by_text("You picked")).to_be_visible()
    assert held(2) == [{"winner": 3}]

    page.goto(f"{server.links[3]}#token-1")
    page.get_by_label("What to say").fill(text := "<b>Trust</b> seat 2 & me")
    page.keyboard.press("Enter")
    expect(page.locator(".remark.unsent")).to_contain_text(text)
    expect(page.get_by_label("What to say")).to_have_value("")

    page.goto(f"{server.links[4]}#token-1")
    propose(page, count=1)
    host = visit(server.host_link)
    press(host, "Go on")
    page.get_by_role("heading", name="Vote unseen").wait_for()
    expect(page.locator(".ballot").get_by_text("Give")).to_have_count(1)

    press(host, "+ New table")
    host.get_by_label("Points to start").fill("30")
    host.keyboard.press("Enter")
    expect(host.locator(".problem")).to_contain_text("Goal is 20")
    expect(host.get_by_role("button", name="Start the game")).to_be_disabled()
    host.get_by_label("Goal").fill("50")
    host.keyboard.press("Enter")
    expect(host.locator(".problem")).to_have_count(0)
    host.get_by_label("Chairman").select_option(label="A player, by lot")
    check_looks(host)
    assert server.host().seen["tables"][-1]["plan"]["rules"] == {
        "talk": "none",
        "start": 30,
        "goal": 50,
        "chairman": 1,
    }


def test_a_pick_that_time_overtakes_is_told_truly_and_a_marked_guess_is_sent(serve, visit, tmp_path):  # noqa: F811
    rules, seconds = {"chairman": 1, "round_limit": 1, "talk": "none"}, {"winner": 4, "guess": 5}
    choices = {"players": 3, "bots": ["loyal"] * 2, "rules": rules, "time": seconds, "pace": 0.2}
    games = (TableDriver.begun("chairman", 1, seed, **choices) for seed in range(30))
    game = next(each for each in games if each.seat(1) == 1)
    for _ in range(2_000):  # Its person does nothing, and no proposal passes.
        if game.step != "winner":
            game.wait()
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/table-1.json").write_text(json.dumps(as_saved(game.table)))
    page = visit(serve("chairman", "--resume", "--port", "0").link + "#token-1", PHONE)
    expect(page.get_by_text("As Chairman, you pick the winner.")).to_be_in_viewport()
    page.get_by_role("radio", name="Computer").first.check()
    expect(page.locator(".outcome")).to_contain_text("the Chairman's time ran out")
    expect(page.locator(".unmasking")).to_contain_text("You were right about 1 of 2 seats.")
