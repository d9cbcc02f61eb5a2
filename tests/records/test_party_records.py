import re

import pytest

from picknight.errors import BadInput
from tests.records.sheets import CARD, party, result, turn

MIME = "look 0, announce mime, guessed"
FIVE = ", ".join(f"look {card}, announce mime, guessed" for card in range(5))
CLUE = "look 0, announce clay"


def empty(hosts):
    return [turn(host=host) for host in hosts]


LEGAL = {
    "a longer turn": (party(turn(f"{MIME} @599.9"), options={"turn_time": 600_000}), [70, 0]),
    "no timer": (party(turn(f"{MIME} @1e308"), options={"turn_time": None}), [70, 0]),
    "no turns": (party(), [0, 0]),
    "moves at the same instant, from zero": (
        party(turn("look 0 @0, announce mime @0, guessed @0")),
        [70, 0],
    ),
    "a hair before 150": (party(turn(f"{MIME} @149.99999")), [70, 0]),
    "cards in any order": (party(turn("look 4, announce clay, guessed")), [140, 0]),
    "announced again on return": (party(turn(f"{CLUE}, pass, {CLUE}, guessed")), [140, 0]),
    "the Wheel's activity announced": (party(turn(MIME, wheel="mime")), [140, 0]),
    "a look under the Wheel is a clue": (
        party(turn("look 3, pass", wheel="clay", steals=[3])),
        [0, 280],
    ),
    "a steal after -100 is not doubled": (party(turn(CLUE, wheel="-100", steals=[0])), [-100, 140]),
    "steals in any order": (
        party(turn(f"{CLUE}, pass, look 1, announce mime", steals=[1, 0])),
        [0, 210],
    ),
    "teams of two and three": (party(turn(MIME), sides=("AB", "CDE")), [70, 0]),
    "a null neutral": (party(turn(MIME), neutral=None), [70, 0]),
    "either of two players first": (party(turn(MIME, "B"), turn(MIME), sides=["AB"]), [140]),
    "a correction": (
        party(turn(MIME, corrections=[{"card": 0, "result": "guessed", "activity": "clay"}])),
        [140, 0],
    ),
    "a latecomer": (party(turn(MIME, "E", joins=[{"player": "E", "side": 0}])), [70, 0]),
    "unknown keys at every level": (
        party(
            turn(
                cards=[{**CARD, "colour": "red"}] * 5,
                moves=[{**move, "by": "B"} for move in turn(MIME)["moves"]],
                note={"deep": [1]},
            ),
            played="at Gran's",
        ),
        [70, 0],
    ),
}

ILLEGAL = {
    "(guessed at 30 s): the turn is over": party(
        turn(f"{MIME} @30"), options={"turn_time": 30_000}
    ),
    "the sides: four or more players make two teams": party(sides=("AB", "CD", "EF")),
    "the sides: 3 teams need at least 6 players": party(
        sides=("AB", "CD", "E"), options={"teams": 3}
    ),
    "the options: the last round is called before round 4": party(options={"last_round": 4}),
    "unknown field `turn-time`": party(options={"turn-time": 30_000}),
    "$.options.turns": party(options={"turns": 9}),
    "turn 1, move 3 (guessed at 1.5 s): time runs backwards": party(turn(f"{MIME} @1.5")),
    "turn 1, move 1 (look at -1 s): time runs backwards": party(turn("look 0 @-1")),
    "move 3 (guessed at 1e+308 s): the turn is over": party(turn(f"{MIME} @1e308")),
    "move 16 (pass at 16 s): the turn is over": party(turn(f"{FIVE}, pass")),
    "there is no card 5": party(turn("look 5")),
    "there is no card -1": party(turn("look -1")),
    "a look needs a card": party(turn("look")),
    "an announcement needs an activity": party(turn("look 0, announce")),
    "a card is already face up": party(turn("look 0, look 1")),
    "(announce at 1 s): that card is not face up": party(turn("announce mime")),
    "(pass at 1 s): that card is not face up": party(turn("pass")),
    "(guessed at 4 s): that card is not face up": party(turn(f"{MIME}, guessed")),
    "this card does not offer question": party(turn("look 0, announce question")),
    "must be done by one-word": party(turn("look 0, announce one-word, announce two-words")),
    "a second word only follows one word": party(turn("look 0, announce two-words, second-word")),
    "'juggle'": party(turn("look 0, announce juggle")),
    "'shout'": party(turn("shout")),
    "the deal: a turn has 5 cards, not 4": party(turn(cards=[CARD] * 4)),
    "the deal: a turn has 5 cards, not 6": party(turn(cards=[CARD] * 6)),
    "the deal: 'word 0' does not offer question": party(turn(wheel="question")),
    "'+100' - at `$.turns[0].wheel`": party(turn(wheel="+100")),
    ">= 0": party(turn(cards=[{**CARD, "points": {"mime": -10}}] * 5)),
    "<= 1000000": party(turn(cards=[{**CARD, "points": {"mime": 10**9}}] * 5)),
    "steal of card 5: there is no card 5": party(turn(CLUE, steals=[5])),
    "steal of card 0: that card has had its one answer": party(turn(CLUE, steals=[0, 0])),
    "a card that was guessed cannot be stolen": party(turn(FIVE, steals=[0])),
    "a card that had no clue cannot be stolen": party(turn("look 0", steals=[0])),
    "two players have nobody to steal from": party(turn(CLUE, steals=[0]), sides=["AB"]),
    "turn 1, Host 'Z'": party(turn(host="Z")),
    "turn 2, Host 'B': the Host must be on the side": party(*empty("AB")),
    "turn 2, Host 'A': two players take turns": party(*empty("AA"), sides=["AB"]),
    "turn 5, Host 'A': the game is over": party(*empty("ABABA"), sides=["AB"]),
    "turn 11, Host 'A': the game is over": party(*empty("AC" * 4), turn(MIME), *empty("CA")),
    "turn 1, Host 'N'": party(turn(host="N"), sides="AC", neutral="N"),
    "'A' is named twice": party(sides=("AB", "AD")),
    "'C' is named twice": party(sides="AC", neutral="C"),
    "needs at least 2 players": party(sides=["A"]),
    "two players play together": party(sides="AC"),
    "three players are two rivals and a neutral": party(sides=("AB", "C")),
    "a neutral player goes with exactly two rivals": party(neutral="N"),
    "four or more players make two teams": party(sides=("AB", "CD", "EF")),
    "teams of 3 and 1 are uneven": party(sides=("ABC", "D")),
    "at most 1000 players": party(sides=[map(str, range(n, 1002, 2)) for n in (0, 1)]),
    "length <= 500": party(*empty("AC" * 251)),
    "correction of card 1: that card was not open to a steal": party(
        turn(corrections=[{"card": 1, "result": "stolen"}])
    ),
}


@pytest.mark.parametrize("name", LEGAL)
def test_a_legal_record_gives_its_scores(name):
    record, scores = LEGAL[name]
    assert result(record) == (False, scores, [])


@pytest.mark.parametrize("reason", ILLEGAL)
def test_an_illegal_record_is_refused_with_the_place_and_the_reason(reason):
    with pytest.raises(BadInput, match=re.escape(reason)):
        result(ILLEGAL[reason])


def test_three_players_break_a_tie_like_two_teams():
    record = party(*empty("AC" * 4 + "A"), turn(MIME, "C"), sides="AC", neutral="N")
    assert result(record) == (True, [0, 70], [1])
