"""What a log must do. It knows nothing of games: bodies are opaque bytes of JSON."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

MOST_ROWS = 64

LARGE_BODY = 16 * 1024
MOST_LARGE = 32
"""A page of rows ends once it holds this many with a larger body, such as a deck."""


class Conflict(Exception):
    """The room already has a row with that sequence number or that command id."""


class Unavailable(Exception):
    """The database is unreachable, full or read-only. The message says which, for the operator.

    The write may or may not have happened, so read again before the next one.
    """


class Row(Struct, frozen=True, gc=False):
    """One command's events. `seq` counts from 1; `at` is in epoch milliseconds."""

    seq: int
    command_id: str
    at: int
    body: bytes


class Document(Struct, frozen=True):
    """Something kept outside any room, such as a deck. `owner` is the hash of a token."""

    kind: str
    id: str
    owner: str
    body: bytes


class LogPosition(NamedTuple):
    """Where a reader has got to: the room's next `seq` or, with a surface, its next edit."""

    room: str
    surface: str | None
    next: int


class EventLog(Protocol):
    """A write returns only once it would survive a pulled plug. Any call may be `Unavailable`."""

    async def now(self) -> int:
        """The database's clock, in epoch milliseconds."""

    async def check(self) -> None:
        """Return only if a write can be stored now."""

    async def size(self) -> int:
        """The bytes that the whole database takes up."""

    async def create_room(self, room: str, code: str, first: Row) -> None:
        """Store a room with its first row. `Conflict` while another room holds the code."""

    async def find_room(self, code: str) -> str | None:
        """The id of the room that holds the code."""

    async def count_rooms(self) -> int:
        """How many rooms hold a code."""

    async def append(self, room: str, row: Row, *more: Row) -> None:
        """Store up to `MOST_ROWS` consecutive rows, or raise `Conflict` and store nothing."""

    async def read(self, room: str, after: int = 0, most: int | None = None) -> list[Row]:
        """The room's rows with a higher `seq`, in order: all, or a page of `most` at most."""

    async def with_news(self, positions: Sequence[LogPosition]) -> list[LogPosition]:
        """Those at which a row is stored, or a batch of edits starts, in the order given."""

    async def beat(self, rooms: Sequence[str], at: int) -> None:
        """Note that these rooms were being served at that time. A beat never goes back."""

    async def last_beat(self, room: str) -> int | None: ...

    async def append_edits(self, room: str, surface: str, first: int, body: bytes) -> None:
        """Store a batch of a surface's edits, from number `first`. `Conflict` if one is there."""

    async def read_edits(self, room: str, surface: str, first: int = 0) -> list[bytes]:
        """The surface's batches that start at that edit or later, in order."""

    async def size_of_edits(self, room: str) -> int:
        """The bytes in all the batches of all the room's surfaces."""

    async def delete_edits(self, room: str, prefix: str) -> None:
        """Delete the room's surfaces whose names begin so."""

    async def put_document(self, document: Document) -> None:
        """Create or replace the document of that kind and id."""

    async def swap_document(self, document: Document, before: bytes | None) -> bool:
        """Store it only if the stored body is `before` (None: if there is none). Says whether."""

    async def get_document(self, kind: str, id: str) -> Document | None: ...

    async def list_documents(self, kind: str, owner: str) -> list[Document]: ...

    async def delete_document(self, kind: str, id: str) -> None: ...

    async def release_codes(self, idle_since: int) -> int:
        """Free the codes of rooms with no row or beat since then, and count them. Rows stay."""

    async def delete_room(self, room: str) -> None:
        """Delete it whole, even if it is in use."""

    async def delete_rooms(self, idle_since: int, max_rows: int | None = None) -> int:
        """Delete, whole, the rooms with no row or beat since then, and count them.

        With `max_rows`, only rooms that have at most that many rows.
        """

    async def close(self) -> None: ...
