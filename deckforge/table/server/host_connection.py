"""What the host's page may ask."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

from deckforge.engine.game import BadSetup
from deckforge.table import pacing
from deckforge.table.choices import TableChoices, read_choices
from deckforge.table.hosted_game import Refused
from deckforge.table.server.change_signal import ChangeSignal
from deckforge.table.server.connection import Connection
from deckforge.table.table import key_of
from deckforge.table.visibility import handle_of, seen_by_host


class HostConnection(Connection):
    kinds = ("open", "plan", "remove", "start", "pause", "go_on", "hurry", "replace", "end", "again")
    update_gap = 0.1  # Every move at every table wakes it.

    def greet(self, hello: Mapping[str, Any]) -> tuple[ChangeSignal, Mapping[str, Any]]:
        given, registry = hello.get("key"), self.registry
        if not (isinstance(given, str) and secrets.compare_digest(key_of(given), key_of(registry.host_key))):
            reason = "this page is the host's. To play, open the join link"
            raise Refused("not-host", f"{reason}. To host, open the link that deckforge table last printed")
        return registry.services.changes, {**registry.welcome, "local": registry.address.is_local}

    def seen(self) -> Mapping[str, Any]:
        return {
            "tables": [
                seen_by_host(runner.table, runner.present)
                | {"invite": invite, "link": self.registry.link_to(runner.table)}
                for invite, runner in self.registry.runners.items()
            ]
        }

    async def answer(self, kind: str, request: Mapping[str, Any]) -> Mapping[str, Any]:
        if kind == "open":
            await (runner := self.registry.open_table(self._choices(request))).save()
            return {"table": runner.table.invite}
        if not isinstance(invite := request.get("table"), str) or invite not in self.registry.runners:
            raise Refused("no-table", "there is no such table")
        async with self.registry.runners[invite].changing() as table:
            person = next((key for key in table.people if handle_of(key) == request.get("person")), "")
            if kind == "plan":
                table.set_choices(self._choices(request))
            elif kind == "remove":
                table.leave(person)
            elif kind == "replace":
                table.give_to_bot(person)
            elif kind == "end":
                table.cut_short()
            elif kind == "start":
                table.start(time.monotonic())
            elif kind == "pause":
                pacing.pause(table, time.monotonic())
            elif kind == "go_on":
                pacing.go_on(table, time.monotonic())
            elif kind == "hurry":
                pacing.hurry(table, request.get("step"), time.monotonic())
            else:
                finished, services = table.copy(), self.registry.services
                table.reopen()
                await services.in_disk_thread(services.store.keep_record, finished)
        return {}

    def _choices(self, request: Mapping[str, Any]) -> TableChoices:
        if not isinstance(given := request.get("plan"), dict):
            raise Refused("malformed", '"plan" is a set of keys and values')
        try:
            return read_choices(self.registry.hosted, given)
        except BadSetup as fault:
            raise Refused("bad-plan", fault.message, fault.hint) from None
