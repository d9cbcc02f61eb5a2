"""Game records, written briefly."""

import json
from pathlib import Path

from picknight import records
from picknight.games import GAMES

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads(CASES.with_name("cases-expected.json").read_text())
POINTS = {"mime": 70, "clay": 140, "one-word": 30, "two-words": 10}
CARD = {"word": "giraffe", "points": POINTS}


def case(name, **changes):
    return {**json.loads((CASES / f"{name}.json").read_text()), **changes}


def turn(script="", host="A", **changes):
    """`script` reads like "look 0, announce mime, guessed @9". Moves come a second apart."""
    moves = []
    for at, move in enumerate(filter(None, script.split(", ")), 1):
        move, _, time = move.partition(" @")
        do, _, detail = move.partition(" ")
        moves.append({"at": float(time or at), "do": do})
        if detail:
            moves[-1] |= {"card": int(detail)} if do == "look" else {"activity": detail}
    cards = [{**CARD, "word": f"word {n}"} for n in range(5)]
    return {"host": host, "wheel": None, "cards": cards, "moves": moves, "steals": [], **changes}


def party(*turns, sides=("AB", "CD"), **changes):
    named = [{"name": f"Team {side}", "players": list(side)} for side in sides]
    return {"format": 1, "game": "pick-n-choose", "sides": named, "turns": turns, **changes}


def result(record):
    replayed = records.replay(GAMES, json.dumps(record).encode())
    return replayed.finished, list(replayed.scores), list(replayed.winners)
