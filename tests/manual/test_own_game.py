"""Follows the tutorial about a game of one's own, from an empty folder."""

import re
import shlex
from pathlib import Path

from tests.manual.test_reference import page
from tests.pdf import Pdf


def save(block):
    adds, name = re.match(r"# (add to )?(\S+)\n", block).groups()
    before = Path(name).read_text("utf-8") if adds else ""
    Path(name).write_text(before + (block.partition("\n")[2] if adds else block), "utf-8")


def change(block):
    old, new = (line[1:] for line in block.splitlines())
    (path,) = (path for path in Path().glob("*.yaml") if old in path.read_text("utf-8"))
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_windfall_is_written_played_tested_measured_and_printed(run, monkeypatch):
    said, last = {}, ""
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page("own-game.md"), re.DOTALL):
        if language == "yaml":
            save(block)
        elif language == "diff":
            change(block)
        elif language == "text":
            assert block in last
        else:
            for line in block.splitlines():
                match shlex.split(line):
                    case ["mkdir", folder]:
                        Path(folder).mkdir()
                    case ["cd", folder]:
                        monkeypatch.chdir(folder)
                    case [program, *arguments]:
                        assert program == "deckforge"
                        last = said[line] = run(shlex.join(arguments), input="1\n" * 40).output
    assert re.search(r"\bwins?\b", said["deckforge play"])
    assert "scenario" in said["deckforge verify"]
    assert Pdf("build/cards.pdf").text().count("Whenever a Fruit") == 2

    change("-    seat 1: {points: 2}\n+    seat 1: {points: 3}")
    assert "to be 3, but gets 2" in run("verify", status=1).output
