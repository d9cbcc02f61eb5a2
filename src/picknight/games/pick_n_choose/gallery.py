"""The things that are made in a game: their surfaces' names, and a finished game's list."""

from picknight.engine import Value
from picknight.games.pick_n_choose.commands import Result
from picknight.games.pick_n_choose.state import Material, Party, Turn
from picknight.room.finished import finished_table, player_names
from picknight.room.stage import surface_id
from picknight.room.state import Room


class Exhibit(Value, frozen=True):
    surface: str
    material: Material
    word: str
    maker: str
    result: Result | None
    votes: int = 0


def surface_name(turn: Turn, card: int) -> str:
    return f"{turn.number}-{card}"


def exhibits(room: Room, game: int) -> list[Exhibit]:
    match, state = finished_table(room, game, 0)
    if not isinstance(state, Party):
        return []
    names = player_names(room, match, state)
    made = [
        Exhibit(
            surface_id(game, surface_name(turn, card)),
            material,
            slot.card.word,
            names[slot.performer],
            slot.result,
            len(slot.votes),
        )
        for turn in state.turns
        for card, slot in enumerate(turn.slots)
        if slot.performer is not None and (material := state.material(slot))
    ]
    return [piece for piece in made if piece.surface not in room.blanked]
