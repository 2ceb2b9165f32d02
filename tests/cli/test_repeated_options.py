import json

import pytest


@pytest.fixture(autouse=True)
def deck(write):
    write(
        "cards.yaml",
        """
        cards:
          - {name: Crab, cost: 3, keywords: [Guard, Anchor], copies: 2}
          - {name: Gull, cost: 1, keywords: [guard]}
          - {name: Clam, cost: 3, keywords: [Guard]}
          - {name: Kelp, cost: 1}
        """,
    )


def test_cards_are_counted_by_each_combination_of_fields(run):
    command = "cards --by cost --by keywords"
    assert run(f"{command} --format csv").stdout.replace('"', "").splitlines() == [
        "cost,keywords,cards,copies",
        "1,Guard,1,1",
        "1,,1,1",
        "3,Guard,2,3",
        "3,Anchor,1,2",
    ]
    counted = json.loads(run(f"{command} --format json").stdout)
    assert counted["field"] == ["cost", "keywords"]
    assert counted["groups"][1] == {"value": [1, None], "cards": 1, "copies": 1}
    assert "3     Guard         2       3  ███\n" in run(command).stdout
    assert run("cards --by cost --by cost").output == run("cards --by cost").output
    assert '"cost"' in run("cards --by cots --by name", status=1).stderr


def test_an_option_of_which_only_the_last_counts_says_so(run):
    result = run("cards --format csv --format json --where cost=3 --where name=Crab")
    assert [card["name"] for card in json.loads(result.stdout)] == ["Crab"]
    assert result.stderr == "warning: --format is given 2 times, and only the last counts\n"
    assert "put commas between" in run("build --only site --only sheets").stderr
