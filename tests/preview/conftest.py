import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

CARDS = """
    game: {title: Cave}
    cards:
      - {name: Mole, color: red, text: Dig.}
      - {name: Bat, color: blue, text: Fly.}
"""
FRONT = """
    layers:
      - rect: {box: bleed, fill: "{{ card.color }}"}
      - text: {box: [5, 5, 50, 10], value: "{{ card.text }}"}
"""


@pytest.fixture
def files(write):
    write("cards.yaml", CARDS)
    write("templates/cards/front.yaml", FRONT)


@contextmanager
def previewing():
    """Runs `deckforge preview`, and gives its address. It must stop at Ctrl+C without complaint."""
    command = [sys.executable, "-m", "deckforge", "preview", "--port", "0"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    try:
        yield server.stdout.readline().split()[-1]
    finally:
        server.send_signal(signal.SIGINT)
        try:
            _, complaints = server.communicate(timeout=30)
        finally:
            server.kill()
    assert (server.returncode, complaints) == (0, "")


@pytest.fixture
def serve(files):
    with ExitStack() as servers:
        yield lambda: servers.enter_context(previewing())
