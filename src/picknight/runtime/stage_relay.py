"""A room's live traffic, which bypasses the rules: surface edits and call signalling."""

from collections.abc import Callable, Sequence

from picknight.engine import Refused
from picknight.room.stage import made_on, stage, turn_surfaces
from picknight.runtime.messages import Edit, Edits, Signalled, encode
from picknight.runtime.notices import Notice, Relayed, Touched
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.services import Services
from picknight.runtime.surfaces import Surface, stored_edits
from picknight.runtime.viewers import Peer, Viewers
from picknight.store.log import LogPosition


class StageRelay:
    def __init__(
        self,
        services: Services,
        writer: RoomWriter,
        viewers: Viewers,
        publish: Callable[[Notice], None],
    ) -> None:
        self._services, self._writer, self._viewers = services, writer, viewers
        self._publish = publish
        self._surfaces: dict[str, Surface] = {}
        self._wiped = 0

    @property
    def active(self) -> bool:
        return bool(self._surfaces)

    @property
    def unsaved(self) -> bool:
        """Whether memory holds edits that the log is not known to."""
        return any(surface.stored < len(surface.edits) for surface in self._surfaces.values())

    @property
    def needs_tending(self) -> bool:
        return any(surface.unsaved or surface.behind for surface in self._surfaces.values())

    @property
    def positions(self) -> list[LogPosition]:
        stored = dict.fromkeys(turn_surfaces(self._writer.state), 0)
        stored |= {id: surface.stored for id, surface in self._surfaces.items()}
        return [LogPosition(self._writer.id, id, count) for id, count in stored.items()]

    async def watch(self, peer: Peer, device: int, id: str) -> None:
        if not self._may_watch(device, id):
            await self._look_again()
            if not self._may_watch(device, id):
                raise Refused("no-such-surface", "this turn has no such surface", surface=id)
        surface = self._surface(id)
        if not surface.loaded or not self._services.alone:
            await self.load(id)
        peer.send(
            encode(_blank(id) if id in self._writer.state.blanked else surface.since(0, whole=True))
        )

    async def touch(
        self,
        peer: Peer,
        device: int,
        id: str,
        first: int,
        edits: Sequence[Edit],
        *,
        late: bool = False,
    ) -> bool:
        """True if the edits came after a gap, and so were answered with the whole surface."""
        if not self._may_touch(device, id, late=late):
            await self._look_again()
            if not self._may_touch(device, id, late=late):
                why = "only the performer touches the surface in play"
                raise Refused("not-your-surface", why, surface=id)
        while not (surface := self._surface(id)).loaded:
            await self.load(id)
        if id in self._writer.state.blanked:
            return False
        known = len(surface.edits)
        if first > known:
            # Some were lost with a server. Shown what is here, the performer resends the rest.
            peer.send(encode(surface.since(0, whole=True)))
            return True
        surface.touch(first, edits)
        if len(surface.edits) > known:
            news = surface.since(known)
            self._viewers.tell_all(message := encode(news), but=peer)
            self._writer.size += len(message)
            self._publish(Touched(self._writer.seq, news))
        return False

    async def signal(self, device: int, to: int | None, data: str) -> None:
        if not self._may_signal(device, to):
            await self._look_again()
            if not self._may_signal(device, to):
                message = "calls run between the performer and the others, while on stage"
                raise Refused("no-call", message)
        self.hear(relayed := Relayed(self._writer.seq, device, to, data))
        self._publish(relayed)

    def hear(self, notice: Touched | Relayed) -> None:
        """Pass on live traffic. The writer must have reached the notice's `seq`."""
        if isinstance(notice, Touched):
            surface = self._surface(notice.edits.surface)
            known = len(surface.edits)
            surface.hear(notice.edits)
            if len(surface.edits) > known and surface.id not in self._writer.state.blanked:
                self._viewers.tell_all(message := encode(surface.since(known)))
                self._writer.size += len(message)
        elif self._may_signal(notice.sender, notice.to):
            message = encode(Signalled(notice.sender, notice.data))
            self._viewers.tell_devices(message, notice.sender, notice.to)

    def wipe_blanked(self) -> None:
        """Call when the room has changed, to clear the screens that show a newly hidden surface."""
        blanked = self._writer.state.blanked
        for id in blanked[self._wiped :]:
            self._viewers.tell_all(encode(_blank(id)))
        self._wiped = len(blanked)

    async def edits(self, id: str) -> list[Edit]:
        """All of a surface, of this game or an earlier one."""
        stored = await stored_edits(self._services.log, self._writer.id, id)
        if id in self._writer.state.blanked:
            return []
        return max(stored, self._surfaces[id].edits if id in self._surfaces else [], key=len)

    async def load(self, id: str) -> None:
        """Fetch a surface's stored edits, and pass on any that are new."""
        if (news := await self._surface(id).load()) and id not in self._writer.state.blanked:
            self._viewers.tell_all(encode(news))

    async def tend(self) -> None:
        """Store what is new, and fetch what the bus lost."""
        for id, surface in list(self._surfaces.items()):
            if surface.behind:
                await self.load(id)
            while surface.unsaved and not await surface.save():
                stored = surface.stored
                await self.load(id)
                if surface.stored == stored:
                    break

    def sweep(self) -> None:
        """Take on edits that nobody stored, and let go of past turns' surfaces."""
        in_play = turn_surfaces(self._writer.state)
        for id, surface in list(self._surfaces.items()):
            surface.adopt()
            if id not in in_play and surface.stored >= len(surface.edits):
                del self._surfaces[id]

    def _may_watch(self, device: int, id: str) -> bool:
        room = self._writer.state
        return id in turn_surfaces(room) or id in made_on(room, device)

    def _may_touch(self, device: int, id: str, *, late: bool) -> bool:
        if late:
            return id in made_on(self._writer.state, device)
        on = stage(self._writer.state)
        return on is not None and (on.device, on.surface) == (device, id)

    def _may_signal(self, device: int, to: int | None) -> bool:
        on = stage(self._writer.state)
        return on is not None and bool(on.call) and on.device in (device, to)

    async def _look_again(self) -> None:
        """Before refusing, since this process may be a row behind the others."""
        if not self._services.alone:
            await self._writer.settle()

    def _surface(self, id: str) -> Surface:
        if id not in self._surfaces:
            self._surfaces[id] = Surface(self._services.log, self._writer.id, id)
        return self._surfaces[id]


def _blank(id: str) -> Edits:
    return Edits(id, 0, (), True)
