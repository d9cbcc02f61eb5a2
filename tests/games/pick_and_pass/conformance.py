"""Pick-and-pass, for the conformance suite."""

from msgspec.structs import replace

from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_and_pass.variant import Variant
from tests.games.subject import Shape, Subject


def draft(*phones, pick_time=None, **variant):
    return Shape(phones, {"variant": Variant(**variant), "pick_time": pick_time}, late=1)


class DraftSubject(Subject):
    shapes = {
        "draft alone with bots": draft(1),
        "draft of three": draft(1, 1, 1),
        "draft of four on shared phones": draft(2, 2, runs="one-colour"),
        "draft of a class, with a clock": draft(1, 1, 3, 1, 1, pick_time=20_000),
        "draft of two, two cards each": draft(1, 1, players=2, hand_size=2, run_length=2),
        "draft of five, to and fro": draft(1, 1, 1, players=5, numbers=9, direction="alternate"),
    }

    def offered(self, view):
        return [PickCard(view.round, card) for card in view.hand if "pick-card" in view.may]

    def likely(self, table, random):
        return {"round": table.round}

    def twin(self, draft, viewer):
        seen, picks = list(draft.seen), list(draft.picks)
        for seat, player in enumerate(draft.players):
            if player != viewer.player:
                seen[seat] = tuple(
                    tuple(f"pink-{n + 1}" for n in range(len(h))) for h in seen[seat]
                )
                picks[seat] = picks[seat] and "pink-1"
        return replace(draft, seen=tuple(seen), picks=tuple(picks))
