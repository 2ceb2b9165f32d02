"""Whatever lets `git push` reach a remote lets `publish` reach it."""

import os
import subprocess
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from deckforge.findings.finding import DeckError
from deckforge.publishing.pages_branch import PagesBranch
from deckforge.publishing.remote import find_remote
from tests.publishing.test_publish import git, published, repository  # noqa: F401

pytestmark = pytest.mark.usefixtures("repository")
# Stands in for ssh: it runs here what it is asked to run there.
SSH = '#!/bin/sh\nfor last; do :; done\nexec sh -c "$last"\n'


def configure(key, value):
    subprocess.run(["git", "config", "--add", key, value], cwd="deck", check=True)


@pytest.fixture
def publish_twice(write, tmp_path):
    """The second time, the branch is fetched too."""

    def publish(remote="origin", deck="deck"):
        for name in ("index.html", "cards.html"):
            write(f"site/{name}", "A page.")
            branch = PagesBranch(
                tmp_path / f"git-{name}", tmp_path / "site", find_remote(remote, tmp_path / deck)
            )
            assert branch.stage() == (f"A\t{name}",)
            branch.push("Publish")
        return published() == ["cards.html", "index.html"]

    return publish


@pytest.fixture
def over_ssh(write, tmp_path):
    write("deck/tools/ssh", SSH).chmod(0o755)
    git(f"remote set-url origin localhost:{tmp_path}/remote.git")


@pytest.fixture
def over_http(tmp_path, monkeypatch):
    """Git's own server, behind a password. Gives the requests' headers."""
    seen = []

    class Server(BaseHTTPRequestHandler):
        def answer(self):
            seen.append(self.headers)
            if self.headers["Authorization"] != f"Basic {b64encode(b'mole:worms').decode()}":
                self.wfile.write(b'HTTP/1.0 401 Who?\r\nWWW-Authenticate: Basic realm="git"\r\n\r\n')
                return
            path, _, query = self.path.partition("?")
            request = {"PATH_INFO": path, "QUERY_STRING": query, "REQUEST_METHOD": self.command}
            request |= {"CONTENT_TYPE": self.headers["Content-Type"] or "", "REMOTE_USER": "mole"}
            request |= {"GIT_PROJECT_ROOT": str(tmp_path), "GIT_HTTP_EXPORT_ALL": "1"}
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            done = subprocess.run(
                ["git", "http-backend"], input=body, env=os.environ | request, capture_output=True
            )
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + done.stdout)

        do_GET = do_POST = answer

    monkeypatch.setenv("GIT_TERMINAL_PROMPT", "0")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Server) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        git(f"remote set-url origin http://127.0.0.1:{server.server_port}/remote.git")
        yield seen
        server.shutdown()


def test_the_repositorys_ssh_command_is_run_from_its_top(over_ssh, publish_twice):
    configure("core.sshCommand", "tools/ssh")
    assert publish_twice(deck="deck/tools")


def test_settings_that_hold_only_in_some_folders_count(over_ssh, publish_twice, write, tmp_path):
    write("work.gitconfig", "[core]\nsshCommand = tools/ssh")
    git(f"config --global includeIf.gitdir:{tmp_path}/deck/.path {tmp_path}/work.gitconfig")
    assert publish_twice()


def test_the_repositorys_credential_helper_is_asked(over_http, publish_twice):
    with pytest.raises(DeckError, match="could not read Username"):
        publish_twice()
    configure("credential.helper", "!echo username=mole; echo password=worms; :")
    git("config --global http.extraHeader X-Team:moles")
    over_http.clear()
    assert publish_twice()
    assert all(headers.get_all("X-Team") == ["moles"] for headers in over_http)


def test_a_short_address_is_written_out(publish_twice, tmp_path):
    configure(f"url.{tmp_path}/.insteadOf", "here:")
    assert publish_twice("here:remote.git")


@pytest.mark.parametrize(("deck", "is_empty"), [("new", True), ("deck", False)])
def test_a_remote_may_use_sha_256(publish_twice, deck, is_empty):
    Path("remote.git").rename("unused.git")
    git("init --bare --object-format=sha256 remote.git", ".")
    git("init --object-format=sha256 new", ".")
    git("remote add origin ../remote.git", "new")
    if not is_empty:
        git("commit --allow-empty -m First", "new")
        git("push origin HEAD", "new")
    assert publish_twice(deck=deck)


def test_a_repository_may_be_named_by_git_dir(monkeypatch):
    Path("deck/.git").rename("deck/history")
    monkeypatch.setenv("GIT_DIR", "deck/history")
    monkeypatch.setenv("GIT_WORK_TREE", "deck")
    remote = find_remote("origin", Path("deck").absolute())
    assert remote.address == str(Path("remote.git").resolve())


def test_git_says_why_it_will_not_open_the_repository(monkeypatch):
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    with pytest.raises(DeckError, match=r"--add safe\.directory"):
        find_remote("origin", Path("deck").absolute())
