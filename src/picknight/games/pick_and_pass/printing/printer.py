"""What a route or the command asks for when it prints the draft."""

from collections.abc import Callable
from functools import partial
from typing import Any

from picknight.engine import Value
from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.settings import STANDARD, read_settings, require_playable
from picknight.games.pick_and_pass.printing.pdf import pick_and_pass_pdf
from picknight.games.pick_and_pass.variant import Variant
from picknight.printing.orders import PrintFlags
from picknight.store.log import EventLog


class _Options(Value, frozen=True):
    variant: Variant = STANDARD


class DraftPrinter:
    options = _Options

    async def job(self, order: Any, log: EventLog, key: str) -> Callable[[], bytes]:
        require_playable(order.variant)
        return partial(pick_and_pass_pdf, order.variant, order.paper, order.backs)

    def pdf(self, flags: PrintFlags) -> bytes:
        if flags.deck:
            raise BadInput("pick-and-pass has no words, so it takes no --deck")
        return pick_and_pass_pdf(read_settings(flags.settings), flags.paper, flags.backs)
