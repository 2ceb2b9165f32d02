import signal
import subprocess
import sys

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


@pytest.fixture
def serve(files):
    """Starts `deckforge preview`, and gives its address. It must stop at Ctrl+C without complaint."""
    servers = []

    def start():
        command = [sys.executable, "-m", "deckforge", "preview", "--port", "0"]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return servers[-1].stdout.readline().split()[-1]

    yield start
    for server in servers:
        server.send_signal(signal.SIGINT)
        try:
            _, complaints = server.communicate(timeout=30)
        finally:
            server.kill()
        assert (server.returncode, complaints) == (0, "")
