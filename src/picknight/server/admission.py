"""The limits that count across requests: on sockets, rooms, stored bytes and guessing codes."""

import asyncio
from contextlib import suppress

from picknight.engine import Millis, Refused
from picknight.runtime.live_room import LiveRoom
from picknight.runtime.messages import StorageChanged, encode
from picknight.runtime.room_manager import RoomManager
from picknight.runtime.viewers import Peer
from picknight.server.limits import ANY_SIZE, Limits
from picknight.server.monitor import Monitor
from picknight.server.peer import QueuedPeer
from picknight.server.rates import Visitor, Visitors, intervals

RECOUNT_AFTER = 10_000
_TRY_AGAIN_IN = 5_000
_GOODBYE_SECONDS = 5


class Admission:
    def __init__(self, limits: Limits, manager: RoomManager) -> None:
        self.limits, self._manager = limits, manager
        self.now = manager.services.clock.now
        self.intervals = intervals(limits)
        self.visitors = Visitors(limits)
        self.monitor = Monitor(self.now, self._tell_of_storage)
        manager.services.database_away = self.monitor.database_away
        self.sockets: set[QueuedPeer] = set()
        self.stopping = False
        self._emptied = asyncio.Event()
        self.arriving = 0
        """Bytes of requests' bodies that are still being read."""
        self._devices: dict[tuple[str, int], tuple[Peer, ...]] = {}
        self._database_bytes = 0
        self._rooms = 0
        self._counted_at: Millis | None = None

    def no_place_for(self, visitor: Visitor) -> Refused | None:
        """Why one more socket cannot be taken, if it cannot."""
        limits = self.limits
        if len(self.sockets) >= limits.sockets:
            return _full("busy", "sockets", "the server is full: try again in a moment")
        for each in visitor.with_site:
            if each.sockets >= limits.address_sockets * each.share:
                return _full("slow-down", "address-sockets", "this network has too many sockets")
            if each.ungreeted >= limits.ungreeted_sockets * each.share:
                return _full("slow-down", "ungreeted-sockets", "too many sockets are yet to speak")
        return None

    def seat(self, room: LiveRoom, device: int, peer: Peer) -> None:
        """The oldest of a device's sockets gives way, since it may be half open."""
        peers = (*self._devices.get((room.writer.id, device), ()), peer)
        self._devices[room.writer.id, device] = peers[-self.limits.device_sockets :]
        if len(peers) > self.limits.device_sockets:
            peers[0].dismiss(Refused("replaced", "this room is open in other tabs"), retry=False)

    def unseat(self, room: LiveRoom, device: int, peer: Peer) -> None:
        peers = self._devices.pop((room.writer.id, device), ())
        if others := tuple(other for other in peers if other is not peer):
            self._devices[room.writer.id, device] = others

    def forget(self, peer: QueuedPeer) -> None:
        self.sockets.discard(peer)
        if self.stopping and not self.sockets:
            self._emptied.set()

    async def stop(self) -> None:
        """Waits for the sockets: aiohttp logs a traceback for one that ends as it times out."""
        self.stopping = True
        for peer in list(self.sockets):
            peer.dismiss(stopping(), retry=True)
        if self.sockets:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), _GOODBYE_SECONDS)

    def _tell_of_storage(self, working: bool) -> None:
        """Everyone, since a TV sends no command that could be refused."""
        for room in self._manager.rooms.values():
            room.viewers.tell_all(encode(StorageChanged(working)))

    def allow_more_of(self, body: bytearray) -> None:
        """Small bodies always pass, so that stalled uploads keep nobody from making a room."""
        if len(body) > self.limits.body_bytes and self.arriving > self.limits.arriving_bytes:
            raise _full("busy", "arriving-bytes", "the server is taking other uploads: try again")

    async def allow_new_room(self, visitor: Visitor) -> None:
        now = self.now()
        if self._counted_at is None or abs(now - self._counted_at) >= RECOUNT_AFTER:
            self._rooms, self._counted_at = await self._manager.services.log.count_rooms(), now
        if self._rooms >= self.limits.rooms:
            raise _full("busy", "rooms", "this server has no space for another room")
        self._require_space(1)
        visitor.take("new_rooms", now)
        self._rooms += 1

    async def find_room(
        self, visitor: Visitor, code: str, key: str, *, may_be_new: bool
    ) -> LiveRoom:
        """The room with that code, at the cost of one wrong code if it is not to be had.

        An address that has none left is told the same of every code, right or wrong. A device
        that is in the room is exempt, so a guesser cannot keep neighbours from reconnecting.
        """
        try:
            room = await self._manager.find(code)
        except Refused:
            visitor.take("wrong_codes", self.now())
            raise
        if key not in room.writer.state.keys:
            visitor.take("wrong_codes", self.now())
            if not may_be_new:
                raise Refused("not-yours", "only a device that is in the room can have that")
            visitor.give_back("wrong_codes")
            self.allow_storing(visitor, room)
        return room

    async def measure_database(self) -> None:
        """Call every few seconds. In between, `count_stored` keeps the figure near the truth."""
        if self.limits.database_bytes < ANY_SIZE:
            self._database_bytes = await self._manager.services.log.size()

    def allow_storing(self, visitor: Visitor, room: LiveRoom | None = None) -> None:
        """Ask before storing, and `count_stored` after, since a row's size is not known before.

        A running game has a quarter as much again to end in, of its room and of the database.
        """
        limits, grace = self.limits, 1.0
        if room is not None:
            writer = room.writer
            grace = 1.0 if writer.state.running is None else 1.25
            if writer.seq >= limits.room_rows * grace:
                raise _used_up("room-rows")
            if writer.size >= limits.room_bytes * grace:
                raise _used_up("room-bytes")
        self._require_space(grace)
        visitor.take("address_bytes", self.now(), 0)

    def count_stored(self, visitor: Visitor, size: int) -> None:
        visitor.charge("address_bytes", self.now(), size)
        self._database_bytes += size

    def _require_space(self, grace: float) -> None:
        if self._database_bytes >= self.limits.database_bytes * grace:
            message = "this server has no space left: tell whoever runs it"
            raise Refused("no-space", message, limit="database-bytes")


def stopping() -> Refused:
    return Refused("stopping", "the server is stopping")


def _used_up(limit: str) -> Refused:
    return Refused("room-used-up", "this room can store no more: make a new one", limit=limit)


def _full(code: str, limit: str, message: str) -> Refused:
    return Refused(code, message, limit=limit, wait=_TRY_AGAIN_IN)
