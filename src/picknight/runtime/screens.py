"""One socket's view as JSON, kept so that a pick costs a few bytes and not a new view."""

from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.views import DraftView, from_seat, open_view
from picknight.room.state import Room
from picknight.room.views import device_view, follows_picks
from picknight.runtime.messages import View, encode

# JSON never holds this byte.
_HOLE: Any = Raw(b"\0")


def encoded(part: object) -> Any:
    """Stands in for that part of a message, which is then copied and not encoded again."""
    return Raw(encode(part))


class Round:
    """What all see of a draft until the hands pass, with a hole for whether each has picked."""

    __slots__ = ("draft", "seen_by_all")

    def __init__(self, draft: Draft) -> None:
        view = open_view(draft)
        seats = [replace(seat, picked=_HOLE) for seat in view.seats]
        self.draft = draft
        self.seen_by_all = replace(view, variant=encoded(view.variant), seats=encoded(seats))

    def lasts_until(self, draft: Draft) -> bool:
        return replace(draft, picks=self.draft.picks) == self.draft


class Screen:
    """`view` is the message that the socket last got, less its `room`."""

    __slots__ = (
        "_round",
        "_seat",
        "_stencil",
        "_you",
        "device",
        "follows_picks",
        "place",
        "room",
        "view",
    )

    def __init__(self, device: int) -> None:
        self.device = device
        self.view = self._stencil = b""
        self.room: object = None
        self.place: int | None = None
        self.follows_picks = True

    def look(self, room: Room, common: Any = None) -> bytes | None:
        """The message that brings it up to date, if any. `common` is the encoded `RoomView`."""
        you, table = device_view(room, room.devices[self.device])
        self.place, self.follows_picks = you.table, follows_picks(you)
        self._seat = table.seat if isinstance(table, DraftView) else None
        self._round: Round | None = None
        self._you, shown = encoded(you), encoded(table)
        last, self.view = self.view, encode(View(self._you, shown))
        if common is not None and common != self.room:
            self.room = common
            return encode(View(self._you, shown, common))
        return None if self.view == last else self.view

    def see_picks(self, round: Round, draft: Draft, picked: list[bytes]) -> bytes | None:
        """As `look`, when nothing has changed but its own draft, which is now in that round."""
        seat = self._seat
        if round is not self._round:
            table = replace(from_seat(round.seen_by_all, draft, seat), pick=_HOLE)
            stencil = encode(View(self._you, table)).replace(b"%", b"%%")
            self._round, self._stencil = round, stencil.replace(b"\0", b"%b")
        last = self.view
        self.view = self._stencil % (*picked, encode(None if seat is None else draft.picks[seat]))
        return None if self.view == last else self.view
