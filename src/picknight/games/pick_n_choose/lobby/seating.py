"""Who plays on which side, and which side starts."""

from random import Random

from picknight.engine import PlayerId, Refused
from picknight.engine.text import word_key
from picknight.games.pick_n_choose.events import SidesFormed
from picknight.games.pick_n_choose.lobby.partner import line_up, on_wheel, partner_of, style_for
from picknight.games.pick_n_choose.lobby.piles import dealer
from picknight.games.pick_n_choose.lobby.settings import ID, settings_of
from picknight.games.pick_n_choose.setup import CARDS_A_TURN, HouseRules, Sides, check_sides
from picknight.games.pick_n_choose.wheel import sectors, spinnable
from picknight.room.inputs import Inputs
from picknight.room.state import Room


def form_sides(room: Room, inputs: Inputs) -> SidesFormed:
    formed, style, deal = sides(room), style_for(room), dealer(room, inputs)
    cards = {
        word_key(card.word): card
        for pile in (*deal.decks, deal.reserve if deal.top_up else ())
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
    order = playing_order(room, formed, inputs.random)
    wheel = on_wheel(room, style, sees=inputs.loaded[ID].partner_sees)
    return SidesFormed(
        sides=tuple(formed[team] for team in order),
        teams=order,
        neutral=neutral(room),
        style=style,
        sectors=sectors(spinnable(cards.values(), wheel)),
        house=HouseRules(settings_of(room).turns, settings_of(room).turn_time),
        partner=partner_of(room),
    )


def side_count(room: Room) -> int:
    return 1 if len(line_up(room)) == 2 and room.settings.teams == 2 else room.settings.teams


def neutral(room: Room) -> PlayerId | None:
    """With three players: the partner, the one chosen, or the last to join but the youngest."""
    players = [member.id for member in line_up(room)]
    if len(players) != 3 or room.settings.teams > 2:
        return None
    if (partner := partner_of(room)) is not None:
        return partner
    if settings_of(room).neutral in players:
        return settings_of(room).neutral
    return next(player for player in reversed(players) if player != settings_of(room).youngest)


def sides(room: Room) -> Sides:
    """The sides by lobby team, not yet in playing order. Refuses those that cannot play."""
    players, guesser = tuple(member.id for member in line_up(room)), neutral(room)
    if guesser is not None:
        formed: Sides = tuple((player,) for player in players if player != guesser)
    elif len(players) <= 2:
        formed = (tuple(sorted(players, key=lambda player: player != settings_of(room).youngest)),)
    else:
        teams = range(room.settings.teams)
        formed = tuple(tuple(m.id for m in line_up(room) if m.team == team) for team in teams)
    check_sides(formed, guesser, room.settings.team_names, room.settings.teams)
    return formed


def playing_order(room: Room, formed: Sides, chance: Random) -> tuple[int, ...]:
    """The youngest's side starts. If nobody said who that is, a coin decides."""
    if len(formed) == 1:
        return (0,)
    youngest = [team for team, side in enumerate(formed) if settings_of(room).youngest in side]
    first = youngest[0] if youngest else chance.randrange(len(formed))
    return tuple((first + step) % len(formed) for step in range(len(formed)))
