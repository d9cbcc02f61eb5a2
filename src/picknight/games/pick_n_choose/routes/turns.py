"""A closed turn of the game on show, for looking at again and correcting."""

from aiohttp import web

from picknight.engine import Refused, Value
from picknight.games.pick_n_choose.commands import CorrectCard
from picknight.games.pick_n_choose.offers import past_offers
from picknight.games.pick_n_choose.slot_views import SlotView, hinted_slots
from picknight.games.pick_n_choose.state import Party
from picknight.server.http import asker, askers_room, json, throttle
from picknight.server.routes.rooms import ROOM_GAME

routes = web.RouteTableDef()


class PastTurn(Value, frozen=True):
    """`next_side` had the steals. Only the owner has any `offers`."""

    turn: int
    next_side: int
    slots: tuple[SlotView, ...]
    offers: tuple[CorrectCard, ...]


@routes.get(ROOM_GAME + r"/turns/{turn:\d{1,6}}")
async def past_turn(request: web.Request) -> web.Response:
    throttle(request, "download")
    room = (await askers_room(request)).writer.state
    game, number = int(request.match_info["game"]), int(request.match_info["turn"])
    party = room.match.tables[0] if room.match and room.match.number == game else None
    if not isinstance(party, Party) or not 0 < number <= len(party.closed):
        raise Refused("no-such-game", "the game on show has no such closed turn")
    then, actor = party.looking_back(number), room.actor(room.devices[room.keys[asker(request)]])
    slots, offers = hinted_slots(then), past_offers(party, actor, then.turn)
    return json(PastTurn(number, then.turn.next_side, slots, offers))
