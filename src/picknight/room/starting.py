"""Setting a game up from the lobby."""

from itertools import count

from picknight.engine import Millis, Refused
from picknight.games.pick_and_pass.rules import deal
from picknight.games.pick_n_choose.cards import word_key
from picknight.games.pick_n_choose.events import SidesFormed
from picknight.games.pick_n_choose.setup import CARDS_A_TURN
from picknight.games.pick_n_choose.wheel import sectors, spinnable
from picknight.room import lineup, names
from picknight.room.events import MatchStarted, SeatedBot
from picknight.room.inputs import Inputs, piles
from picknight.room.state import Room


def start(room: Room, now: Millis, inputs: Inputs) -> MatchStarted:
    if room.settings.game == "pick-and-pass":
        return _start_draft(room, room.game_time(now), inputs)
    return _start_party(room, inputs)


def _start_party(room: Room, inputs: Inputs) -> MatchStarted:
    formed, style = lineup.sides(room), room.settings.style
    stock = piles(room, inputs.builtin)
    stock += [inputs.builtin] if room.settings.shortage == "top-up" else []
    cards = {
        word_key(card.word): card
        for pile in stock
        for card in pile
        if any(activity in card.points for activity in style.activities)
    }
    if len(cards) < CARDS_A_TURN:
        raise Refused(
            "too-few-cards",
            f"a turn takes {CARDS_A_TURN} cards, and only {len(cards)} can be played: "
            "add words, or top up from the built-in deck",
            count=len(cards),
        )
    order = lineup.playing_order(room, formed, inputs.random)
    opening = SidesFormed(
        sides=tuple(formed[team] for team in order),
        teams=order,
        neutral=lineup.neutral(room),
        style=style,
        sectors=sectors(spinnable(cards.values(), style.activities)),
    )
    return MatchStarted(room.last_game + 1, "pick-n-choose", (opening,), ())


def _start_draft(room: Room, now: Millis, inputs: Inputs) -> MatchStarted:
    settings, ids = room.settings, count(room.last_player + 1)
    bots: list[SeatedBot] = []
    openings = []
    for plan in lineup.tables(room):
        players = list(plan.people)
        for place in range(plan.bots):
            kind = settings.bots[min(place, len(settings.bots) - 1)]
            taken = [*(member.name for member in room.present), *(bot.name for bot in bots)]
            bots.append(SeatedBot(next(ids), names.told_apart(names.BOT_NAMES[kind], taken), kind))
            players.append(bots[-1].player)
        openings.append(deal(players, settings.variant, now, inputs.random, settings.pick_time))
    return MatchStarted(room.last_game + 1, "pick-and-pass", tuple(openings), tuple(bots))
