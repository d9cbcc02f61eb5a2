"""The sockets that are watching a room, and what each was last shown."""

from typing import Protocol

from picknight.engine import Millis, Refused
from picknight.games.pick_and_pass.state import Draft
from picknight.room.state import Room
from picknight.room.views import drafts_that_moved, room_view
from picknight.runtime.screens import Round, Screen, encoded
from picknight.runtime.services import Services

PRESENCE_LASTS = 15_000


class Peer(Protocol):
    """A socket. Neither call waits, so a stalled phone holds nobody up."""

    def send(self, message: bytes) -> None: ...

    def dismiss(self, refusal: Refused, *, retry: bool) -> None: ...


class Viewers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._peers: dict[Peer, Screen] = {}
        self._rounds: dict[int, Round] = {}
        self._elsewhere: dict[str, tuple[frozenset[int], Millis]] = {}
        self._shown: Room | None = None
        """What every socket has been shown. None once someone has come or gone."""

    def __len__(self) -> int:
        return len(self._peers)

    @property
    def devices(self) -> frozenset[int]:
        """Those connected to this process."""
        return frozenset(screen.device for screen in self._peers.values())

    @property
    def online(self) -> frozenset[int]:
        """Those connected to any process."""
        return self.devices.union(*(devices for devices, _ in self._elsewhere.values()))

    def add(self, peer: Peer, device: int) -> None:
        self._peers[peer] = Screen(device)
        self._shown = None

    def discard(self, peer: Peer) -> None:
        self._peers.pop(peer, None)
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
        """Send each socket its view, unless it is the one that the socket has."""
        before, self._shown = self._shown, room
        if not self._peers:
            return
        # Most changes are picks, which leave nearly all of a view as it was.
        if before is not None and (moved := drafts_that_moved(before, room)) is not None:
            self._show_picks(room, moved)
            return
        self._rounds.clear()
        common = encoded(room_view(room, self.online, self._services.inputs.builtin))
        for peer, screen in list(self._peers.items()):
            if screen.device not in room.devices:
                self.discard(peer)
                peer.dismiss(Refused("removed", "this device was removed"), retry=False)
            elif message := screen.look(room, common):
                peer.send(message)

    def _show_picks(self, room: Room, moved: dict[int, Draft]) -> None:
        news = {}
        for place, draft in moved.items():
            if (round := self._rounds.get(place)) is None or not round.lasts_until(draft):
                round = self._rounds[place] = Round(draft)
            news[place] = round, draft, [b"false" if p is None else b"true" for p in draft.picks]
        for peer, screen in self._peers.items():
            if screen.follows_picks:
                message = screen.look(room)
            elif screen.place in news:
                message = screen.see_picks(*news[screen.place])
            else:
                continue
            if message:
                peer.send(message)

    def tell_all(self, message: bytes, but: Peer | None = None) -> None:
        for peer in list(self._peers):
            if peer is not but:
                peer.send(message)

    def tell_devices(self, message: bytes, sender: int, to: int | None) -> None:
        for peer, screen in list(self._peers.items()):
            if screen.device != sender and to in (None, screen.device):
                peer.send(message)

    def dismiss_all(self, refusal: Refused) -> None:
        for peer in list(self._peers):
            peer.dismiss(refusal, retry=True)
