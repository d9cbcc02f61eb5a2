"""A call's pictures and sound, for viewers with no direct route to the performer.

Nothing is kept: a frame goes at once to each viewer who is keeping up, or not at all. Viewers
confirm what they get, since a proxy's buffers would hide from the socket that one is slow.
"""

import math
import re
from collections import deque
from collections.abc import Callable

from picknight.engine import Millis, Refused
from picknight.room.game import Medium
from picknight.room.stage import stage
from picknight.runtime.messages import Media, encode
from picknight.runtime.notices import MediaSent, Notice
from picknight.runtime.room_writer import RoomWriter
from picknight.runtime.services import Services
from picknight.runtime.viewers import Peer

PICTURES_LAG = 250
"""How far behind their best a viewer may fall before they get one picture at a time."""

SOUND_LAG = 600
"""And before they lose sound too."""

GONE_AFTER = 5_000

_JPEG_OR_WEBP = re.compile(rb"\xff\xd8\xff|RIFF.{4}WEBP", re.DOTALL)


class Window:
    """The frames on their way to one viewer."""

    def __init__(self) -> None:
        self._unconfirmed: deque[tuple[int, Medium, Millis]] = deque()
        self._latest_trip: float = 0
        self._best_trip = math.inf

    def waited(self, now: Millis) -> Millis:
        return now - self._unconfirmed[0][2] if self._unconfirmed else 0

    def admit(self, number: int, kind: Medium, now: Millis) -> bool:
        """Whether to send this frame, which then counts as on its way."""
        # A long way is not a narrow one, so the best round trip is not held against the viewer.
        distance = self._best_trip if self._best_trip < math.inf else 0
        if self.waited(now) - distance > SOUND_LAG:
            return False
        lagging = max(self.waited(now), self._latest_trip) - distance > PICTURES_LAG
        if lagging and kind == "video" and any(sent[1] == kind for sent in self._unconfirmed):
            return False
        self._unconfirmed.append((number, kind, now))
        return True

    def confirm(self, number: int, now: Millis) -> None:
        while self._unconfirmed and self._unconfirmed[0][0] <= number:
            self._latest_trip = now - self._unconfirmed.popleft()[2]
            self._best_trip = min(self._best_trip, self._latest_trip)


class MediaRelay:
    def __init__(
        self, services: Services, writer: RoomWriter, publish: Callable[[Notice], None]
    ) -> None:
        self._clock, self._writer, self._publish = services.clock, writer, publish
        self._windows: dict[Peer, Window] = {}
        self._count = 0

    def ask(self, peer: Peer, got: int | None, most_viewers: int) -> None:
        now = self._clock.now()
        if got is not None and peer in self._windows:
            self._windows[peer].confirm(got, now)
            return
        self._windows = {
            other: window
            for other, window in self._windows.items()
            if other is not peer and window.waited(now) < GONE_AFTER
        }
        if len(self._windows) >= most_viewers:
            raise Refused("call-full", f"a call is relayed to {most_viewers} viewers at most")
        self._windows[peer] = Window()

    def forget(self, peer: Peer) -> None:
        self._windows.pop(peer, None)

    def send(self, device: int, kind: Medium, data: bytes) -> None:
        if not self._may_send(device, kind):
            raise Refused("no-call", f"this device has no call that carries {kind} just now")
        if kind == "video" and not _JPEG_OR_WEBP.match(data):
            raise Refused("malformed", "a picture must be JPEG or WebP")
        self._pass_on(kind, data)
        self._publish(MediaSent(self._writer.seq, device, kind, data))

    def hear(self, notice: MediaSent) -> None:
        """A frame from another process. One that has overtaken its call's view is lost."""
        if notice.seq <= self._writer.seq and self._may_send(notice.sender, notice.kind):
            self._pass_on(notice.kind, notice.data)

    def _may_send(self, device: int, kind: Medium) -> bool:
        on = stage(room := self._writer.state)
        return on is not None and on.device == device and kind in on.call and not room.paused

    def _pass_on(self, kind: Medium, data: bytes) -> None:
        self._count += 1
        message, now = encode(Media(self._count, kind, data)), self._clock.now()
        for peer, window in self._windows.items():
            if window.admit(self._count, kind, now):
                peer.send(message)
