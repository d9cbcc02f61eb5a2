"""Lowest wins, for the conformance suite."""

from msgspec.structs import replace

from tests.games.subject import Shape, Subject


class LowestSubject(Subject):
    shapes = {
        "lowest of three": Shape((1, 1, 1), late=1),
        "lowest on shared phones": Shape((2, 2), {"lowest_rounds": 5}),
    }

    def twin(self, table, viewer):
        seats = zip(table.players, table.chosen, strict=True)
        chosen = (n if n is None or player == viewer.player else n % 5 + 1 for player, n in seats)
        return replace(table, chosen=tuple(chosen))

    def likely(self, table, random):
        return {"round": table.round}
