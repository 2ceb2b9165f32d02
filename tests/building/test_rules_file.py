from pathlib import Path

from deckforge.building.freshness import inputs_digest
from deckforge.preview.live_deck import LiveDeck
from deckforge.project.project import Project
from tests.own_rules import edit, write_orchard
from tests.pdf import Pdf


def test_a_card_that_cannot_be_read_still_prints_and_does_never_prints(run):
    write_orchard(
        "  - {name: Pear, text: Sing a song.}\n  - {name: Fig, text: A fine fruit!, does: Gain 77 points.}\n"
    )
    warnings = run("build --only sheets").stderr
    assert warnings.count("warning[unknown-sentence]") == 1
    printed = Pdf("build/cards.pdf").text()
    assert "Sing a song." in printed and "A fine fruit!" in printed and "77" not in printed


def test_a_build_is_stale_once_the_rules_or_the_scenarios_change(write):
    write_orchard()
    digests = [inputs_digest(Project.open(), ()) for _ in range(2)]
    edit("rules.yaml", "most points", "fewest points")
    digests.append(inputs_digest(Project.open(), ()))
    write("scenarios.yaml", "- {name: A start, expect: {asked: 1}}")
    digests.append(inputs_digest(Project.open(), ()))
    assert digests[0] == digests[1] and len(set(digests)) == 3


def test_the_preview_follows_the_rules_file():
    write_orchard()
    live = LiveDeck(Path("cards.yaml").absolute())
    edit("rules.yaml", "turn: Play a card.", "turn: Paly a card.")
    live.reload()
    assert [each.place.text for each in live.findings()] == ["Paly"]
    edit("rules.yaml", "Paly", "Play")
    live.reload()
    assert live.findings() == []
