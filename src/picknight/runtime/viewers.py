"""The sockets that are watching a room, and what each was last shown."""

from collections.abc import Container
from typing import Protocol

from msgspec.structs import replace

from picknight.engine import Millis, Refused
from picknight.room.state import Room
from picknight.room.views import device_view, room_view
from picknight.runtime.messages import encode
from picknight.runtime.screens import EncodedView
from picknight.runtime.services import Services

PRESENCE_LASTS = 15_000


class Peer(Protocol):
    """A connection to a client. No call waits, so a stalled phone holds nobody up."""

    def send(self, message: bytes) -> None: ...

    def show(self, view: EncodedView) -> None: ...

    def dismiss(self, refusal: Refused, *, retry: bool) -> None: ...


class Viewers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._peers: dict[Peer, int] = {}
        """The device of each."""
        self._tables: dict[Peer, int | None] = {}
        """The table of each that holds a single seat."""
        self._elsewhere: dict[str, tuple[frozenset[int], Millis]] = {}
        self._shown: Room | None = None
        """What every socket has been shown. None once someone has come or gone."""

    def __len__(self) -> int:
        return len(self._peers)

    @property
    def devices(self) -> frozenset[int]:
        """Those connected to this process."""
        return frozenset(self._peers.values())

    @property
    def online(self) -> frozenset[int]:
        """Those connected to any process."""
        return self.devices.union(*(devices for devices, _ in self._elsewhere.values()))

    def add(self, peer: Peer, device: int) -> None:
        self._peers[peer] = device
        self._shown = None

    def discard(self, peer: Peer) -> None:
        self._peers.pop(peer, None)
        self._tables.pop(peer, None)
        self._shown = None

    def heard_of(self, process: str, devices: frozenset[int], now: Millis) -> bool:
        """Note another process's devices, and say whether that is news."""
        before, _ = self._elsewhere.get(process, (frozenset(), now))
        self._elsewhere[process] = (devices, now)
        if devices != before:
            self._shown = None
        return devices != before

    def forget_silent(self, now: Millis) -> bool:
        """Forget the processes that have stopped reporting, and say whether there were any."""
        silent = [name for name, (_, at) in self._elsewhere.items() if now - at > PRESENCE_LASTS]
        for name in silent:
            del self._elsewhere[name]
            self._shown = None
        return bool(silent)

    def show(self, room: Room) -> None:
        """Hand each socket its view, unless that cannot have changed."""
        before, self._shown = self._shown, room
        if not self._peers:
            return
        untouched = _untouched_tables(before, room)
        common = encode(room_view(room, self.online, self._services.inputs))
        for peer, device in list(self._peers.items()):
            if device not in room.devices:
                self.discard(peer)
                peer.dismiss(Refused("removed", "this device was removed"), retry=False)
            elif self._tables.get(peer) not in untouched:
                you, table = device_view(room, room.devices[device])
                self._tables[peer] = you.table if len(you.seats) == 1 else None
                peer.show(EncodedView(encode(you), encode(table), common))

    def tell_all(self, message: bytes, but: Peer | None = None) -> None:
        for peer in list(self._peers):
            if peer is not but:
                peer.send(message)

    def tell_devices(self, message: bytes, sender: int, to: int | None) -> None:
        for peer, device in list(self._peers.items()):
            if device == to or (to is None and device != sender):
                peer.send(message)

    def tell_each(self, message: bytes, devices: Container[int]) -> None:
        for peer, device in list(self._peers.items()):
            if device in devices:
                peer.send(message)

    def dismiss_all(self, refusal: Refused) -> None:
        for peer in list(self._peers):
            peer.dismiss(refusal, retry=True)


def _untouched_tables(before: Room | None, room: Room) -> set[int]:
    """The running tables that are as they were, if nothing but other tables has changed."""
    if before is None or before.match is None or (match := room.match) is None:
        return set()
    if replace(before, match=replace(before.match, tables=match.tables)) != room:
        return set()
    pairs = enumerate(zip(before.match.tables, match.tables, strict=False))
    return {place for place, (was, now) in pairs if was is now and not match.rules.outcome(now)}
