"""The types that the client's are generated from, by `scripts/types`."""

from picknight.printing.orders import order_type
from picknight.room.commands import RoomCommand
from picknight.room.game_list import GameList
from picknight.room.moderation import Hideable
from picknight.room.placeholders import GameId
from picknight.room.portrait import MadeFace
from picknight.room.reactions import Reaction
from picknight.runtime.messages import ServerMessage
from picknight.server.messages import ClientMessage, NewRoom, RoomMade
from picknight.server.routes.device import DeviceSummary
from picknight.server.routes.invite import Invitation
from picknight.server.routes.nights import GameReport, Night, Workbook

_PLATFORM: dict[str, object] = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "RoomCommand": RoomCommand,
    "NewRoom": NewRoom,
    "RoomMade": RoomMade,
    "Invitation": Invitation,
    "DeviceSummary": DeviceSummary,
    "Hideable": Hideable,
    "MadeFace": MadeFace,
    "Reaction": Reaction,
    "Night": Night,
    "GameReport": GameReport,
    "Workbook": Workbook,
    "GameId": GameId,
}


def exported(games: GameList) -> dict[str, object]:
    types = {name: games.complete(shape) for name, shape in _PLATFORM.items()}
    for game in games:
        types |= game.client_types()
    return types | {"PrintOrder": order_type(games)}
