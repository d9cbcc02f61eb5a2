"""Game records as files, for either game."""

import msgspec

from picknight.engine import Refused, Value
from picknight.engine.text import tidy
from picknight.errors import BadInput
from picknight.files import decode_text
from picknight.games import pick_and_pass, pick_n_choose
from picknight.games.pick_and_pass import record as draft_record
from picknight.games.pick_and_pass.record import DraftRecord
from picknight.games.pick_n_choose import replaying
from picknight.games.pick_n_choose.record import PartyRecord

FORMAT = 1
MAX_BYTES = 16 * 2**20

Record = DraftRecord | PartyRecord


class Replayed(Value, frozen=True):
    """`names`, `scores` and `winners` go by seat or by side."""

    names: tuple[str, ...]
    finished: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class _Versioned(Value, frozen=True):
    format: int


def read_record(data: bytes) -> Record:
    if len(data) > MAX_BYTES:
        raise BadInput(f"a game record is at most {MAX_BYTES // 2**20} MB")
    if not data.strip():
        raise BadInput("not a game record: the file is empty")
    text = decode_text(data).text
    try:
        if (version := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            raise BadInput(f"this release reads records of format {FORMAT}, not {version}")
        record: Record = msgspec.json.decode(text, type=Record)
    except msgspec.DecodeError as error:
        raise _one_line(f"not a game record: {error}") from None
    except RecursionError:
        raise BadInput("not a game record: it is nested too deeply") from None
    return record


def replay(record: Record) -> Replayed:
    try:
        if isinstance(record, DraftRecord):
            draft = draft_record.replay(record)
            names, outcome = record.players, pick_and_pass.outcome(draft)
            scores = tuple(tally.points for tally in draft.tallies)
        else:
            party = replaying.replay(record)
            names, outcome = tuple(s.name for s in record.sides), pick_n_choose.outcome(party)
            scores = party.scores
    except Refused as refusal:
        raise _one_line(refusal.message) from None
    return Replayed(names, outcome is not None, scores, outcome.winners if outcome else ())


def _one_line(reason: str) -> BadInput:
    """A reason quotes the file, whose text may be of any length and hold line breaks."""
    return BadInput(tidy(reason if len(reason) <= 300 else f"{reason[:150]} … {reason[-150:]}"))
