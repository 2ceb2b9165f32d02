"""Importing by address. Every request goes to a mock on loopback, which stands in for Google."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from deckforge.findings.finding import BadValue
from deckforge.importing import google_sheets
from deckforge.importing.google_sheets import export_address, is_google_sheet
from tests.workbooks import xlsx

SHEET = "/spreadsheets/d/1aB_c-9"
EXPORT = f"{SHEET}/export?format=xlsx"
NAMED = {
    "Content-Disposition": "attachment; filename=\"MareCards.xlsx\"; filename*=UTF-8''Mar%C3%A9e%20Cards.xlsx"
}


class Answering(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.answers.get(self.path, (404, {}, b""))
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    servers = []

    def start():
        servers.append(server := HTTPServer(("127.0.0.1", 0), Answering))
        server.asked, server.answers, server.address = [], {}, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def google(serve, monkeypatch):
    monkeypatch.setattr(google_sheets, "GOOGLE", (server := serve()).address)
    return server


def share(server, *rows):
    server.answers[EXPORT] = (307, {"Location": "/files/1"}, b"")
    server.answers["/files/1"] = (200, NAMED, xlsx({"Deck": [["Name", "Text"], *rows]}))


def texts(run, deck="game"):
    return {
        card["name"]: card["text"] for card in json.loads(run(f"cards --deck {deck} --format json").stdout)
    }


@pytest.mark.parametrize("flag", ["", "--link"])
def test_a_shared_sheet_is_imported_and_then_updated_without_its_address(google, run, flag):
    share(google, ["Crab", "Pinch."])
    run(f"import {google.address}{SHEET}/edit?usp=sharing#gid=7 --into game {flag}")
    share(google, ["Crab", "Pinch twice."], ["Eel", "Zap."])
    assert texts(run) == {"Crab": "Pinch."}
    assert len(google.asked) == 2  # Only import fetches.
    run("import --update --into game")
    assert texts(run) == {"Crab": "Pinch twice.", "Eel": "Zap."}


def test_the_deck_and_the_messages_take_the_sheets_name(google, run):
    share(google, ["Crab", "Pinch."], ["Crab", "Pinch again."], ["#REF!", "Oops."])
    result = run(f"import {google.address}{SHEET}")
    assert "title: Marée Cards" in Path("marée-cards/cards.yaml").read_text("utf-8")
    assert "--> Marée Cards.xlsx:Deck!" in result.stderr
    assert "deckforge-" not in result.output


def test_a_published_sheet_keeps_its_tab(google, run):
    google.answers["/spreadsheets/d/e/2PACX/pub?output=csv&gid=5"] = (200, {}, "Name,Text\nÉel,Zap.".encode())
    run(f"import {google.address}/spreadsheets/d/e/2PACX/pubhtml?gid=5 --into game")
    assert texts(run) == {"Éel": "Zap."}


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((200, {"Content-Type": "text/html"}, b"<title>Sign in</title>"), "this sheet is private"),
        ((200, {}, b"\n<!DOCTYPE html><p>Sign in"), "this sheet is private"),
        ((401, {}, b""), "Anyone with the link"),
        ((403, {}, b""), "this sheet is private"),
        ((404, {}, b""), "no spreadsheet at this address"),
        ((429, {}, b""), "try again in a minute"),
        ((200, {"Content-Length": 999}, b"Name,Text\nCrab,Pin"), "the connection failed"),
        ((302, {"Location": EXPORT}, b""), "status 302"),
        ((200, {}, b"Name\n" + b"x" * 2000), "larger than the limit"),
    ],
)
def test_a_sheet_that_does_not_come_is_explained(google, run, monkeypatch, answer, said):
    monkeypatch.setattr("deckforge.limits.YAML_BYTES", 1000)
    google.answers[EXPORT] = answer
    assert said in run(f"import {google.address}{SHEET}/edit --into game", status=1).stderr
    assert not Path("game").exists()


def test_a_sheet_that_sends_one_to_sign_in_is_private(google, serve, run, monkeypatch):
    monkeypatch.setattr(google_sheets, "_SIGN_IN", (sign_in := serve()).address)
    google.answers[EXPORT] = (302, {"Location": f"{sign_in.address}/ServiceLogin"}, b"")
    assert "this sheet is private" in run(f"import {google.address}{SHEET}", status=1).stderr


def test_another_address_is_fetched_when_typed_but_not_when_stored(google, serve, run):
    share(other := serve(), ["Crab", "Pinch."])
    run(f"import {other.address}{SHEET} --into game")
    other.asked.clear()
    said = run("import --update --into game", status=1).stderr
    assert "no other is fetched unless you type it" in said and "game/cards.yaml:" in said
    assert other.asked == []
    assert "is up to date" in run(f"import {other.address}{SHEET} --update --into game").stdout


def test_a_google_address_is_not_followed_elsewhere(google, serve, run):
    share(other := serve(), ["Crab", "Pinch."])
    google.answers[EXPORT] = (302, {"Location": f"{other.address}/files/1"}, b"")
    assert "which is not Google's" in run(f"import {google.address}{SHEET}", status=1).stderr
    assert other.asked == []


def test_an_update_needs_something_to_read(write, run):
    run("import --into game", write("cards.csv", "Name\nCrab"))
    assert "deckforge import cards.csv --update" in run("import --update --into game", status=1).stderr
    assert "name a spreadsheet" in run("import", status=2).stderr


@pytest.mark.parametrize(
    "address",
    [
        f"https://docs.google.com{SHEET}/edit?gid=0#gid=0",
        f" docs.google.com{SHEET} ",
        "http://Docs.Google.com/spreadsheets/u/1/d/1aB_c-9/htmlview",
    ],
)
def test_any_of_a_sheets_links_gives_its_workbook(address):
    assert is_google_sheet(address)
    assert export_address(address) == f"https://docs.google.com{EXPORT}"


@pytest.mark.parametrize(
    "address",
    [
        f"https://docs.google.com.example{SHEET}",
        f"https://docs.google.com@shop.example{SHEET}",
        f"https://shop.example\\@docs.google.com{SHEET}",
        f"https://docs.google.com:8443{SHEET}",
        f"ftp://docs.google.com{SHEET}",
        "https://docs.google.com/url?q=/spreadsheets/d/1",
        "https://[",
    ],
)
def test_what_only_looks_like_a_sheets_address_is_not_one(address):
    assert not is_google_sheet(address)


def test_a_document_is_not_a_sheet():
    with pytest.raises(BadValue, match="not the address of a Google sheet"):
        export_address("https://docs.google.com/document/d/1/edit")
