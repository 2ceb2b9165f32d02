import json
from dataclasses import replace
from pathlib import Path

import pytest

from deckforge.engine.replay import replay
from deckforge.simulation.balance.highlights import highlights
from deckforge.simulation.balance.report import write_report
from deckforge.simulation.plan import SimulationPlan
from deckforge.simulation.request import SimulationRequest, Sweep
from deckforge.simulation.run import simulate
from tests.browser import browser, page  # noqa: F401
from tests.games.singularity.decks import (
    TRACKS,
    deck_text,
    frozen_engine,
    frozen_project,
    project_of,
    tech,
    unban,
)

EVEN_CARDS = [tech(f"Card {n}", 1, 1, 1) for n in range(20)]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    plan = SimulationPlan(
        frozen_project(), SimulationRequest(games=400, report=True, sweep=Sweep.read("target=8,9"))
    )
    plan.studies["main"] = replace(plan.studies["main"], games=2000)
    path = tmp_path_factory.mktemp("report") / "balance.html"
    return path, {each.highlight.kind: each for each in write_report(simulate(plan), path)}


def test_it_finds_what_stands_out_in_the_frozen_deck_and_a_game_for_each(report):
    found = report[1]
    claims = {kind: each.highlight.claim for kind, each in found.items()}
    games = {kind: replay(frozen_engine(), json.loads(each.path.read_text())) for kind, each in found.items()}
    assert claims["first-turn"] == "High Tech Terrorism can end the game on the first turn."
    assert games["first-turn"].record()["moves"] == [{"seat": 1, "play": "High Tech Terrorism"}]
    assert games["first-turn"].result().ending == "catastrophe"
    assert all(card in claims["rarely-played"] for card in ("Free Replicators", "Nanoimmune Systems"))
    assert claims["deck-ran-out"].startswith("The deck runs out in 5")
    assert games["deck-ran-out"].deck_ran_out
    assert games["ended-by-world"].result().by == "world"
    assert claims["more-singularity"].startswith("Nano-manipulators")
    assert games["more-singularity"].result().ending == "singularity"


def test_each_cards_figures_are_counted(write, figures):
    write("cards.yaml", deck_text([tech("Win", 1, 1, 1), unban("Dead", copies=3)], target=6, hand=2))
    cards = figures("--players 2 --games 40 --report")["cards"]
    assert [cards[name][key]["value"] for name in cards for key in ("played", "ended_game")] == [1, 1, 0, 0]
    assert cards["Win"]["dead_turns"]["value"] == 0
    assert 1 < cards["Dead"]["dead_turns"]["value"] < 2
    assert cards["Win"]["effect"] == {}  # Without it, the deck cannot be dealt.


def test_it_finds_no_effects_in_noise():
    """With no Ban in the deck, each Unban is one blank among 72: its true effect is far too small to see."""
    live = [tech(track, **{track: 2}) for track in TRACKS]
    cards = [*live, *(unban(f"Blank {n}") for n in range(12)), unban("Filler", copies=60)]
    raw = corrected = 0
    for seed in range(4):
        plan = SimulationPlan(
            project_of(cards, target=7, idle_rounds=1), SimulationRequest(games=300, seed=seed, report=True)
        )
        plan.studies = {name: plan.studies[name] for name in ("main", "cards")}
        simulation = simulate(plan)
        effects = [simulation.card_effects[f"Blank {n}"]["singularity"] for n in range(12)]
        raw += sum(effect.value != 0 for effect in effects)
        corrected += sum(map(simulation.is_clear, effects))
        assert simulation.is_clear(simulation.card_effects["bio"]["singularity"])
    assert (raw > 30, corrected) == (True, 0)


def test_a_real_seat_advantage_is_found():
    simulation = simulate(
        SimulationPlan(project_of(EVEN_CARDS, target=7, hand=2), SimulationRequest(games=50, report=True))
    )
    assert [each.claim for each in highlights(simulation) if each.kind == "seat"] == [
        "Seat 2 has an advantage."
    ]


def test_a_report_can_be_made_from_one_game(frozen_yaml):
    def press(share):
        raise KeyboardInterrupt

    write_report(
        simulate(SimulationPlan(frozen_project(), SimulationRequest(report=True)), 1, press),
        Path("stopped.html"),
    )
    assert "Stopped early" in Path("stopped.html").read_text("utf-8")


def test_a_new_report_replaces_only_its_own_games(frozen_yaml, write, run):
    write("build/balance-games/9-old.json", '{\n  "highlight": "Old"}')
    write("build/balance-games/9-mine.json", "{}")
    run("simulate --games 20 --jobs 1 --report")
    assert [path.name for path in Path("build/balance-games").glob("9-*")] == ["9-mine.json"]


def test_the_site_includes_a_report_among_the_themes_assets(write, run):
    write(
        "cards.yaml",
        deck_text([*EVEN_CARDS[:2], *(tech(track, **{track: 9}) for track in TRACKS)], target=7, hand=1),
    )
    run("simulate --games 20 --jobs 1 --report templates/rulebook/theme/assets/balance.html")
    run("build --only site")
    made = Path("templates/rulebook/theme/assets/balance.html").read_bytes()
    assert Path("build/site/assets/balance.html").read_bytes() == made
    assert 'href="assets/balance.html"' in Path("build/site/downloads.html").read_text("utf-8")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_the_page_stands_alone_and_is_readable(report, page, scheme, width):  # noqa: F811
    from axe_playwright_python.sync_playwright import Axe

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(report[0].as_uri())
    assert (page.requested, page.errors, page.locator("script").count()) == ([report[0].as_uri()], [], 0)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator("#cards tbody tr").count() == 42
    assert page.locator("#sweep .plot circle").count() == 6
    page.locator("summary").first.click()
    with page.expect_download() as download:
        page.get_by_text("Save this game").first.click()
    assert download.value.path().read_bytes() == report[1]["first-turn"].path.read_bytes()
    page.evaluate("document.querySelectorAll('tbody tr:nth-child(n+3)').forEach(row => row.remove())")
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_card_text_stays_text(write, run, page):  # noqa: F811
    name = '</svg><img src=x> {{ 1 + 1 }} [bold]"'
    cards = [tech(name, 9), *EVEN_CARDS]
    write(
        "cards.yaml",
        deck_text(cards).replace(
            "{ruleset", f"{{title: '{name}', tracks: {{bio: {{catastrophe: '{name}'}}}}, ruleset"
        ),
    )
    assert f"{name} can end the game" in run("simulate --games 60 --jobs 1 --report").stdout
    page.goto(Path("build/balance.html").absolute().as_uri())
    assert (page.locator("img").count(), page.locator("h1").inner_text()) == (0, name)
    assert name in page.locator("#cards tbody th").all_inner_texts()
