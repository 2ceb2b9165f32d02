"""A real `deckforge table` on loopback, and clients that speak to it as its pages do."""

import json
import re
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

from websockets.sync.client import connect

from tests import ROOT
from tests.frozen import frozen_deck

DECKS = {
    "singularity": frozen_deck(),
    "dominion": ROOT / "tests" / "games" / "dominion",
    **{name: ROOT / "examples" / name for name in ("chairman", "hearts", "duel")},
}
FROZEN = Path(__file__).with_name("format-1")
PATIENCE = 60


def updated(seen, frame):
    parts = {part: value for part, value in frame.items() if part not in ("type", "now")}
    return (
        seen | parts | ({"scene": (seen.get("scene") or {}) | parts["scene"]} if parts.get("scene") else {})
    )


class Server:
    def __init__(self, deck, folder, *flags):
        self.deck, self.folder, self.clients = DECKS.get(deck, deck), folder, []
        port = [] if {"--resume", "--port"} & {*flags} else ["--port", "0"]
        command = ["table", "--deck", self.deck, "--save", folder, "--no-open", *port, *flags]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "deckforge", *map(str, command)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.said = ""
        while "Ctrl+C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.process.communicate()[1]
            self.said += line
        self.links = re.findall(r"Join table \d+: +(\S+)", self.said)
        self.link, self.host_link = self.links[-1], re.search(r"Host's page: +(\S+)", self.said)[1]
        self.origin, self.key = self.host_link.split("/#")

    def host(self):
        return self.client("/socket", key=self.key)

    def visit(self, invite, token=None):
        return self.client(f"/t/{invite}/socket", token=token)

    def client(self, path, **hello):
        self.clients.append(Client(self.origin.replace("http", "ws") + path, hello))
        return self.clients[-1]

    def open_table(self, people, start=True, **choices):
        """Gives the table's invite, and a client for each person."""
        host = self.host()
        invite = host.do("open", plan=choices)["table"]
        players = [self.visit(invite) for _ in range(people)]
        for number, player in enumerate(players, 1):
            player.token = player.do("join", name=f"Player {number}")["token"]
        if start:
            host.do("start", table=invite)
            for player in players:
                player.until(lambda seen: seen["scene"])
        host.close()
        return invite, players

    def saved(self, invite):
        tables = (json.loads(path.read_text()) for path in self.folder.glob("table-*.json"))
        return next(table for table in tables if table["invite"] == invite)

    def get(self, path, **headers):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            reply = opener.open(urllib.request.Request(self.origin + path, headers=headers))
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read(), reply.headers

    def kill(self):
        self.process.kill()
        return self._end()

    def stop(self):
        """By Ctrl+C. Gives what it complained of."""
        self.process.send_signal(signal.SIGINT)
        return self._end()

    def _end(self):
        try:
            return "" if self.process.stderr.closed else self.process.communicate(timeout=PATIENCE)[1]
        finally:
            self.process.kill()
            for client in self.clients:
                client.close()


class Client:
    def __init__(self, url, hello):
        self.socket = connect(url, proxy=None, max_queue=None, open_timeout=PATIENCE).__enter__()
        self.frames, self.seen = [], {}
        self.socket.send(json.dumps({"type": "hello", **hello}))
        self.greeting = self.receive()
        if self.greeting["type"] == "welcome":
            self.receive()

    def receive(self, timeout=PATIENCE):
        self.frames.append(frame := json.loads(self.socket.recv(timeout)))
        if frame["type"] == "update":
            self.seen = updated(self.seen, frame)
        return frame

    def send(self, message):
        """Gives the reply."""
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        while (frame := self.receive())["type"] == "update":
            pass
        return frame

    def request(self, kind, **more):
        you, step = self.seen.get("you"), self.seen.get("step")
        return {"type": kind, **({"n": you["n"], "step": step["id"]} if step else {}), **more}

    def ask(self, kind, **more):
        return self.send(self.request(kind, **more))

    def do(self, kind, **more):
        reply = self.ask(kind, **more)
        assert reply["type"] == "done", reply
        return reply

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.seen):
            self.receive(deadline - time.monotonic())

    def listen(self, seconds):
        with suppress(TimeoutError):
            while True:
                self.receive(seconds)
                seconds = 0

    def catch_up(self):
        """A reply comes after every change before it."""
        self.ask("nothing")

    def close(self):
        self.socket.close()
