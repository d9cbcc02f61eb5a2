"""Game records as files, for any game."""

import msgspec

from picknight.engine import Refused, Value
from picknight.engine.text import tidy
from picknight.errors import BadInput
from picknight.files import decode_text
from picknight.room.game import Replayed
from picknight.room.game_list import GameList
from picknight.room.placeholders import GameRecord

FORMAT = 1
MAX_BYTES = 16 * 2**20


class _Versioned(Value, frozen=True):
    format: int


def replay(games: GameList, data: bytes) -> Replayed:
    """Read a record and play it through its game's rules, or raise `BadInput`."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"a game record is at most {MAX_BYTES // 2**20} MB")
    if not data.strip():
        raise BadInput("not a game record: the file is empty")
    text = decode_text(data).text
    try:
        if (version := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            raise BadInput(f"this release reads records of format {FORMAT}, not {version}")
        record = games.decoder(GameRecord).decode(text)
    except msgspec.DecodeError as error:
        raise _one_line(f"not a game record: {error}") from None
    except RecursionError:
        raise BadInput("not a game record: it is nested too deeply") from None
    [game] = [game for game in games if isinstance(record, game.types.record)]
    try:
        return game.replay(record)
    except Refused as refusal:
        raise _one_line(refusal.message) from None


def _one_line(reason: str) -> BadInput:
    """A reason quotes the file, whose text may be of any length and hold line breaks."""
    return BadInput(tidy(reason if len(reason) <= 300 else f"{reason[:150]} … {reason[-150:]}"))
