"""The sockets that are watching a room, and what each was last shown."""

from collections.abc import Container
from typing import Protocol

from picknight.engine import Millis, Refused
from picknight.room import views
from picknight.room.state import Room
from picknight.runtime.screens import Part, ViewParts
from picknight.runtime.services import Services

PRESENCE_LASTS = 15_000


class Peer(Protocol):
    """A connection to a client. No call waits, so a stalled phone holds nobody up."""

    def send(self, message: bytes) -> None: ...

    def show(self, view: ViewParts) -> None: ...

    def dismiss(self, refusal: Refused, *, retry: bool) -> None: ...


class Viewers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._peers: dict[Peer, int] = {}
        """The device of each."""
        self._own: dict[Peer, tuple[views.Place, Part]] = {}
        """Each one's own view, and the place that it was made for."""
        self._common = Part(None)
        """The room's view."""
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
        self._own.pop(peer, None)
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
        """Hand each socket its view, building only the parts that can have changed."""
        before, self._shown = self._shown, room
        if not self._peers:
            return
        untouched: Container[int | None] = ()
        if before is not None and views.only_moves_between(before, room):
            untouched = _untouched_tables(before, room)
        else:
            self._common = Part(views.room_view(room, self.online, self._services.inputs))
            self._own.clear()
        tables: list[Part] = []
        for peer, number in list(self._peers.items()):
            if (device := room.devices.get(number)) is None:
                self.discard(peer)
                peer.dismiss(Refused("removed", "this device was removed"), retry=False)
                continue
            own = self._own.get(peer)
            if own and own[0].table in untouched and len(device.seats) == 1:
                continue
            place = views.place_of(room, device)
            if not own or own[0] != place:
                own = self._own[peer] = place, Part(views.own_view(room, device, place))
            table = _shared(views.table_view(room, device, place), tables)
            peer.show(ViewParts(own[1], table, self._common))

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


def _untouched_tables(before: Room, room: Room) -> set[int]:
    """The running tables that are as they were."""
    assert before.match is not None
    assert room.match is not None
    pairs = enumerate(zip(before.match.tables, room.match.tables, strict=True))
    return {
        place for place, (was, now) in pairs if was is now and not room.match.rules.outcome(now)
    }


def _shared(view: object, known: list[Part]) -> Part:
    """One part for all who see the very same, so sharing it can give nothing away."""
    for part in known:
        if part.value == view:
            return part
    known.append(Part(view))
    return known[-1]
