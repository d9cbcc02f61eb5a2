"""The types that the client's are generated from, by `scripts/types`."""

from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.debrief import Debrief
from picknight.games.pick_and_pass.routes.debrief import TableDebrief
from picknight.games.pick_and_pass.routes.designs import OpenedDesign
from picknight.games.pick_and_pass.routes.lab import LabLine, LabPreview, LabSetup, LabWish
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Foul, Gesture
from picknight.games.pick_n_choose.commands import Move as PartyMove
from picknight.games.pick_n_choose.decks.kept import Preview
from picknight.games.pick_n_choose.decks.prices import PriceReport
from picknight.games.pick_n_choose.routes import decks
from picknight.games.pick_n_choose.state import Material
from picknight.games.pick_n_choose.wheel import Sector
from picknight.room.commands import RoomCommand
from picknight.room.finished import Exhibit
from picknight.room.settings import GameId
from picknight.runtime.messages import ServerMessage
from picknight.server.messages import ClientMessage, NewRoom, RoomMade
from picknight.server.routes.printing import PrintOrder

EXPORTED: dict[str, object] = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "RoomCommand": RoomCommand,
    "PartyMove": PartyMove,
    "NewRoom": NewRoom,
    "RoomMade": RoomMade,
    "DeckPreview": Preview,
    "OpenDeck": decks.OpenDeck,
    "SharedDeck": decks.SharedDeck,
    "Relabel": decks.Relabel,
    "CardEdit": decks.CardEdit,
    "CardEdited": decks.CardEdited,
    "PriceReport": PriceReport,
    "Debrief": Debrief,
    "TableDebrief": TableDebrief,
    "Activity": Activity,
    "BotName": BotName,
    "Exhibit": Exhibit,
    "Foul": Foul,
    "GameId": GameId,
    "Gesture": Gesture,
    "Material": Material,
    "Sector": Sector,
    "LabSetup": LabSetup,
    "LabWish": LabWish,
    "LabPreview": LabPreview,
    "LabLine": LabLine,
    "OpenedDesign": OpenedDesign,
    "PrintOrder": PrintOrder,
}
