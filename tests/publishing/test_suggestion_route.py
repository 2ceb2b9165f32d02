import pytest

from deckforge.project.project import Project
from deckforge.rulebook.routes import Routes, routes_of
from tests.publishing.test_publish import git, repository  # noqa: F401

NEW = "https://github.com/ann/pond/new/"


@pytest.mark.parametrize(
    ("game", "routes"),
    [
        ("repository: ann/pond", Routes(f"{NEW}main", "submissions")),
        ("repository: 'git@github.com:ann/pond.git'", Routes(f"{NEW}main", "submissions")),
        ("repository: 'https://ann:secret@github.com/ann/pond/'", Routes(f"{NEW}main", "submissions")),
        ("repository: github.com/ann/pond/tree/v2/games/a", Routes(f"{NEW}v2", "games/a/submissions")),
        ("repository: 'https://example.org/ann/pond'", Routes(link="https://example.org/ann/pond")),
        ("contact: Ann <ann+cards@example.org>", Routes(email="mailto:ann%2Bcards@example.org")),
        ("contact: our forum (www.example.org/pond).", Routes(link="https://www.example.org/pond")),
        ("contact: 'javascript:alert(1)'", Routes()),
        ("contact: Ann, at the club", Routes()),
    ],
)
def test_the_routes_that_a_deck_names(write, game, routes):
    write("cards.yaml", f"game:\n  {game}\ncards: [{{name: Frog}}]")
    assert routes_of(Project.open().deck) == routes


def test_publish_warns_of_no_route_and_finds_one_on_github(repository, run, tmp_path):  # noqa: F811
    assert "warning[no-route]" in run("publish --deck deck --dry-run").output
    # Git swaps the address for the bare repository's as it pushes.
    git("remote set-url origin https://github.com/ann/pond.git")
    git(f"config --global url.{tmp_path.as_posix()}/remote.git.insteadOf https://github.com/ann/pond.git")
    git("branch --move trunk")
    assert "no-route" not in run("publish --deck deck").output
    assert f"{NEW}trunk" in git("show gh-pages:suggest.html", "remote.git")
