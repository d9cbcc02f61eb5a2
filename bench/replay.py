"""Whether replay time keeps in step with a turn's moves: python -m bench.replay"""

import json
import time

from picknight import records
from picknight.games import GAMES

TURNS = 8
CARDS = [{"word": f"word {number}", "points": {"mime": 70}} for number in range(5)]


def seconds(moves: int) -> float:
    """The best of three, for a game whose Hosts look at a card and pass it, again and again."""
    pair = [{"at": 1, "do": "look", "card": 0}, {"at": 1, "do": "pass"}]
    turn = {"wheel": None, "cards": CARDS, "moves": pair * (moves // 2), "steals": []}
    record = {
        "format": 1,
        "game": "pick-n-choose",
        "sides": [{"name": side, "players": list(side)} for side in ("AB", "CD")],
        "turns": [{**turn, "host": "AC"[number % 2]} for number in range(TURNS)],
    }
    data, times = json.dumps(record).encode(), []
    for _ in range(3):
        began = time.process_time()
        records.replay(GAMES, data)
        times.append(time.process_time() - began)
    return min(times)


if __name__ == "__main__":
    short, long = seconds(1_000), seconds(10_000)
    print(f"1,000 moves a turn: {short:.2f} s; 10,000: {long:.2f} s; ratio {long / short:.1f}")
