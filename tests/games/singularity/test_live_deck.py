"""The deck at the repository's root gains fans' cards, so this asks only what any good version has."""

import json
from pathlib import Path

from deckforge.project.project import Project
from tests import ROOT
from tests.pdf import Pdf
from tests.rulebook.conftest import require_pango
from tests.rulebook.test_build import broken_links


def test_it_has_no_errors(run):
    findings = json.loads(run("lint --format json --deck", ROOT).stdout)["findings"]
    assert [each for each in findings if each["severity"] == "error"] == []


def test_every_ending_is_proved_and_so_is_every_card_without_a_rule_in_free_text(run):
    verdicts = json.loads(run("verify --format json --out witnesses --deck", ROOT).stdout)
    assert {each["verdict"] for each in verdicts["endings"]} == {"proved"}
    assert {each["verdict"] for each in verdicts["cards"]} - {"manual"} == {"proved"}


def test_every_copy_is_printed_with_its_back_and_every_card_has_a_page(run):
    require_pango()
    run("build --out build --deck", ROOT)
    cards, sheets = [card for card in Project.open(ROOT).deck.cards if card.copies], Pdf()
    backs = sum(sheets.text(page).count("SINGULARITY") for page in range(1, len(sheets), 2))
    assert backs == sum(card.copies for card in cards)
    assert len(list(Path("build/site/cards").glob("*.html"))) == len(cards)
    assert broken_links(Path("build/site")) == [] and len(Pdf("build/rulebook.pdf")) > 1
