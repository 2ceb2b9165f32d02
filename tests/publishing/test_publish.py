import os
import shutil
import subprocess
from pathlib import Path

import pytest

from deckforge.publishing.publish import pages_url
from tests.browser import skip_or_fail
from tests.rulebook.conftest import SMALL_DECK, files_in


def git(command, folder="deck"):
    done = subprocess.run(["git", *command.split()], cwd=folder, check=True, capture_output=True, text=True)
    return done.stdout.strip()


def published():
    return git("ls-tree -r --name-only gh-pages", "remote.git").splitlines()


@pytest.fixture
def repository(write, monkeypatch):
    """A deck under git, with work in progress, and a bare repository as its origin."""
    if not shutil.which("git"):
        skip_or_fail("no git: install it")
    monkeypatch.setenv(
        "GIT_CONFIG_GLOBAL", str(write("gitconfig", "[user]\nname = Tester\nemail = t@example.org"))
    )
    monkeypatch.setenv("GIT_CONFIG_SYSTEM", os.devnull)
    write("deck/cards.yaml", SMALL_DECK)
    git("init --bare remote.git", ".")
    for command in ("init", "add .", "commit -m First", "remote add origin ../remote.git"):
        git(command)
    write("deck/notes.txt", "Not yet committed.")
    git("add notes.txt")


def test_publishing_updates_the_branch_and_nothing_else(repository, run, write):
    before = files_in("deck")
    assert "Published to gh-pages" in run("publish --deck deck").output
    assert files_in("deck") == before
    assert {"index.html", ".nojekyll", "cards/frog.html", "downloads/cards-a4.pdf"} <= set(published())
    assert "cards.yaml" not in published()
    assert git("log --format=%an gh-pages", "remote.git") == "Tester"
    assert "already up to date" in run("publish --deck deck").output

    git("clone --branch gh-pages remote.git pages", ".")
    write("pages/CNAME", "pond.example.org")
    for command in ("add .", "commit -m Domain", "push"):
        git(command, "pages")
    write("deck/cards.yaml", "cards: [{name: Newt}]")
    assert "removed" in run("publish --deck deck").output
    assert {"CNAME", "cards/newt.html"} <= set(published())
    assert "cards/frog.html" not in published()
    assert git("rev-list --count gh-pages", "remote.git") == "3"


def test_a_dry_run_pushes_nothing(repository, run):
    assert "files added. Nothing was pushed" in run("publish --deck deck --dry-run").output
    assert git("for-each-ref", "remote.git") == ""


@pytest.mark.parametrize(
    ("name", "text"),
    [("cards.yaml", "cards: [{name: A, art: lost.png}]"), ("templates/rulebook/1.md", "[[Newt]]")],
)
def test_a_deck_with_errors_is_refused(repository, run, write, name, text):
    write(f"deck/{name}", text)
    assert f"{name}:1" in run("publish --deck deck", status=1).output
    assert git("for-each-ref", "remote.git") == ""


def test_a_deck_outside_git_can_name_an_address(repository, run):
    shutil.rmtree("deck/.git")
    assert "--remote" in run("publish --deck deck", status=1).output
    run("publish --deck deck --remote remote.git")
    assert "index.html" in published()


def test_a_refused_push_says_why(repository, run, write):
    write("remote.git/hooks/pre-receive", "#!/bin/sh\necho The branch is locked\nexit 1").chmod(0o755)
    assert "The branch is locked" in run("publish --deck deck", status=1).output
    assert not Path("remote.git/refs/heads/gh-pages").exists()


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("git@github.com:Owner/my.game.git", "https://owner.github.io/my.game/"),
        ("https://github.com/owner/owner.github.io", "https://owner.github.io/"),
        ("https://notgithub.com/owner/game", ""),
    ],
)
def test_the_address_of_the_site(address, url):
    assert pages_url(address) == url
