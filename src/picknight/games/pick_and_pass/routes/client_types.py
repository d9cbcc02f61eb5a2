"""The draft's types that the client's are generated from, besides those of a room."""

from picknight.games.pick_and_pass.bots import BotName
from picknight.games.pick_and_pass.debrief import Debrief
from picknight.games.pick_and_pass.report import DraftReport
from picknight.games.pick_and_pass.routes.debrief import TableDebrief
from picknight.games.pick_and_pass.routes.designs import OpenedDesign
from picknight.games.pick_and_pass.routes.lab import LabLine, LabPreview, LabSetup, LabWish

EXPORTED: dict[str, object] = {
    "BotName": BotName,
    "Debrief": Debrief,
    "TableDebrief": TableDebrief,
    "DraftReport": DraftReport,
    "LabSetup": LabSetup,
    "LabWish": LabWish,
    "LabPreview": LabPreview,
    "LabLine": LabLine,
    "OpenedDesign": OpenedDesign,
}
