"""Presence by way of the database, for as long as any process is without the broker."""

from collections.abc import Mapping
from contextlib import suppress

import msgspec

from picknight.engine import Millis, Value
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.services import Services
from picknight.store.log import Document

KIND = "roll-call-1"
LASTS = 15_000


class _Answer(Value, frozen=True):
    """One process's devices, by room. `cut_off` asks the other processes for theirs."""

    at: Millis
    cut_off: bool
    devices: dict[str, frozenset[int]]


class DatabasePresence:
    def __init__(self, services: Services, rooms: Mapping[str, LiveRoom]) -> None:
        self._services, self._rooms = services, rooms
        self._heard: dict[str, Millis] = {}
        self._stored = False
        self.answered = True
        """False from the start of a call until one succeeds: then who is absent is unknown."""

    async def take(self) -> None:
        """Call at each sweep. While all is well it is one query, which finds nothing."""
        services, log = self._services, self._services.log
        self.answered = False
        answers = await self._read()
        for process, answer in answers.items():
            if self._heard.get(process) != answer.at:
                for id in answer.devices.keys() & self._rooms.keys():
                    self._rooms[id].heard_of(process, answer.devices[id])
        self._heard = {process: answer.at for process, answer in answers.items()}
        cut_off = not services.bus.connected
        if self._rooms and (cut_off or any(answer.cut_off for answer in answers.values())):
            devices = {id: room.viewers.devices for id, room in self._rooms.items()}
            body = msgspec.json.encode(_Answer(services.clock.now(), cut_off, devices))
            self._stored = True
            await log.put_document(Document(KIND, services.process, "", body))
        else:
            await self.leave()
        self.answered = True

    async def leave(self) -> None:
        if self._stored:
            await self._services.log.delete_document(KIND, self._services.process)
            self._stored = False

    async def _read(self) -> dict[str, _Answer]:
        """The other processes' answers. Those of processes that have died are cleared away."""
        log, answers = self._services.log, {}
        for document in await log.list_documents(KIND, ""):
            if document.id == self._services.process:
                continue
            with suppress(msgspec.DecodeError):
                answer = msgspec.json.decode(document.body, type=_Answer)
                if abs(self._services.clock.now() - answer.at) <= LASTS:
                    answers[document.id] = answer
                    continue
            await log.delete_document(KIND, document.id)
        return answers
