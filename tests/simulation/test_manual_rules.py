from pathlib import Path


def test_the_cards_whose_text_never_ran_are_named(frozen_yaml, write, run, figures):
    assert figures("--games 2")["manual_rules"] == []
    assert "never ran" not in run("simulate --jobs 1 --games 2").stdout
    cards = """
cards:
  - {name: Aid, kind: reference, text: Never dealt.}
  - {name: Cut, kind: event, points: {bio: 1}, text: Never dealt., copies: 0}
  - {name: Luck, kind: event, points: {bio: 1}, text: You win.}
"""
    write("cards.yaml", Path("cards.yaml").read_text("utf-8").replace("\ncards:\n", cards).encode())
    write("idea.yaml", "{name: Doom, kind: event, points: {nano: 1}, text: You lose.}")
    assert figures("--games 2 --with idea.yaml")["manual_rules"] == ["Luck", "Doom"]
    assert "The rule in the text of Luck never ran" in run("simulate --jobs 1 --games 2 --report").stdout
    page = Path("build/balance.html").read_text("utf-8")
    assert "The rule in the text of Luck never ran" in page and page.count("its text never ran") == 1
