"""The word game's types that the client's are generated from, besides those of a room."""

from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.commands import Foul, Gesture, Move
from picknight.games.pick_n_choose.decks.kept import Preview
from picknight.games.pick_n_choose.decks.prices import PriceReport
from picknight.games.pick_n_choose.gallery import Exhibit
from picknight.games.pick_n_choose.partner.status import PartnerStatus
from picknight.games.pick_n_choose.report import PartyReport
from picknight.games.pick_n_choose.routes import decks, turns
from picknight.games.pick_n_choose.state import Material
from picknight.games.pick_n_choose.summary import GameSummary
from picknight.games.pick_n_choose.wheel import Sector

EXPORTED: dict[str, object] = {
    "PartyMove": Move,
    "DeckPreview": Preview,
    "OpenDeck": decks.OpenDeck,
    "SharedDeck": decks.SharedDeck,
    "Relabel": decks.Relabel,
    "CardEdit": decks.CardEdit,
    "CardEdited": decks.CardEdited,
    "PriceReport": PriceReport,
    "Activity": Activity,
    "Exhibit": Exhibit,
    "Foul": Foul,
    "GameSummary": GameSummary,
    "Gesture": Gesture,
    "Material": Material,
    "PartyReport": PartyReport,
    "PastTurn": turns.PastTurn,
    "PartnerStatus": PartnerStatus,
    "Sector": Sector,
}
