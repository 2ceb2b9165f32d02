import re

import pytest

from tests import ROOT
from tests.frozen import frozen_deck
from tests.rulebook.conftest import open_book, refusal, rules_html


def examples(folder="."):
    """By caption, each step's totals."""
    found = [each.value for each in open_book(folder).outline.inserts if each.kind == "figures/example.html"]
    return {
        each["caption"]: [tuple(figure["value"] for figure in step["figures"]) for step in each["steps"]]
        for each in found
    }


def words(html):
    return " ".join(re.sub(r"<[^>]+>", "", html).split())


def test_the_figures_are_those_worked_out_on_paper():
    played = examples(frozen_deck())
    assert played["A law comes and goes"] == [(5, 5, 7), (5, 5, 5), (5, 5, 5), (5, 5, 7)]
    assert played["A Ban ends the world"] == [(5, 5, 7), (9, 5, 7), (10, 5, 7), (10, 5, 5), (10, 5, 5)]


def test_changed_points_change_the_figures(singularity):
    singularity("points: {robo: 2}", "points: {robo: 3}")
    assert examples()["A law comes and goes"][0] == (5, 5, 8)


@pytest.mark.parametrize("target", [8, 30])
def test_a_new_target_keeps_every_example_true(singularity, target):
    singularity("target: 20", f"target: {target}")
    text = words(rules_html())
    assert f"The Singularity! Every track has reached {target}." in text
    assert f"all three to {target}" in text
    assert min(examples()["A whole game, from the first card to the Singularity"][-1]) >= target


def test_cards_can_come_and_go(singularity):
    singularity(
        "cards:\n",
        "cards:\n  - {name: Gene Drive, kind: technology, points: {bio: 2}, effects: [extra_turn]}\n",
    )
    for name in ("High Tech Terrorism", "Nanoimmune Systems"):
        singularity(f"name: {name}", f"name: {name}\n    copies: 0")
    singularity("  - {name: How to Play, kind: reference, layout: how-to-play}\n", "")
    text = words(rules_html())
    dealt = sum(card.copies for card in open_book().deck.cards if card.fields["kind"] != "reference")
    assert f"the deck of {dealt} cards" in text
    assert "they are Gene Drive, Surveillance Chips" in text
    assert "High Tech Terrorism" not in text
    assert "How to Play" not in text


def test_an_outcome_that_no_longer_happens_fails_the_build(singularity, run):
    singularity("points: {bio: 4}", "points: {bio: 3}")
    output = run("build", status=1).output
    assert "stale-example" in output
    assert "templates/rulebook/05-endings.md:" in output
    assert "at 9 bio, 5 nano and 5 robo the ending is nothing" in output


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        ("turns=['Memetics'], ends='nothing'", "stale-example", "needs Cognitive Engineering"),
        ("turns=['Internet', 'Gigaflop Desktops', 'Memetics'], ends='nothing'", "stale-example", "turn 3"),
        ("turns=[{'blocked': 'Internet'}], ends='nothing'", "stale-example", "not blocked"),
        ("turns=['High Tech Terrorism', 'Internet'], ends='nothing'", "stale-example", "over after turn 1"),
        ("turns=['Internet', 'Internet'], ends='nothing'", "stale-example", "more copies"),
        (
            "turns=['Internet', 'Gigaflop Desktops', {'play': 'Luddite Strike', 'on': 'Internet'}], "
            "ends='nothing'",
            "stale-example",
            "on Gigaflop Desktops",
        ),
        ("turns=['Intranet'], ends='nothing'", "unknown-card", "Intranet"),
        ("turns=['Internet']", "bad-example", "turns and ends"),
        ("ending='stagnation'", "bad-example", "no ending"),
    ],
)
def test_a_false_example_is_refused(frozen_yaml, chapter, arguments, code, said):
    chapter(f"# Rules\n\n{{{{ example('Title', {arguments}) }}}}")
    finding = refusal()
    assert (finding.code, finding.place.line) == (code, 3)
    assert said in finding.message


def test_a_card_knows_its_neighbours():
    book = open_book(frozen_deck())

    def relations(name):
        found = book.catalog.relations(book.deck.card(name))
        others = {each["label"]: {card["name"] for card in each["cards"]} for each in found["others"]}
        return found, others

    found, others = relations("Nanomedicine")
    assert [[card["name"] for card in options] for options in found["needs"]] == [["Nano-manipulators"]]
    assert [card["name"] for card in found["unlocks"]] == ["Nanoimmune Systems"]
    assert others == {"Bans that hit it": {"Oversight Committee", "Patented Organism", "Tool Used As Weapon"}}
    assert len(relations("Uploading")[1]["Bans that hit it"]) == 6
    assert relations("First Pet Cloned")[1] == {}
    assert "Desktop Fabrication" in relations("Monopoly")[1]["It can ban"]
    assert "Nanomedicine" not in relations("Monopoly")[1]["It can ban"]


def test_the_manuals_scenario_is_a_worked_example(singularity, write):
    (script,) = re.findall(
        r"```jinja\n(.*?)```", (ROOT / "docs/guides/engine.md").read_text("utf-8"), re.DOTALL
    )
    write("templates/rulebook/99-more.md", "# More\n\n" + script)
    assert examples()["The first card"] == [(5, 5, 7)]
