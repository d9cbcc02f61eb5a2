"""Print-and-play PDFs, made one at a time so that a worker is left for other work."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from aiohttp import web
from msgspec import Meta

from picknight.engine import Refused, Value
from picknight.errors import BadInput
from picknight.games.pick_and_pass.lab.settings import STANDARD, require_playable
from picknight.games.pick_and_pass.printing.pdf import pick_and_pass_pdf
from picknight.games.pick_and_pass.variant import Variant
from picknight.games.pick_n_choose.decks import builtin
from picknight.games.pick_n_choose.decks.library import readable_deck
from picknight.games.pick_n_choose.printing.pdf import pick_n_choose_pdf
from picknight.printing.typesetting import Paper
from picknight.room.settings import GameId
from picknight.server.http import MANAGER, asker, read_json, throttle
from picknight.server.job_queue import JobQueue

PLACES = 50
WAIT_SECONDS = 20

routes = web.RouteTableDef()


class PrintOrder(Value, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`deck` is the id of a kept deck. Without it, or a `variant`, the game is the built-in one."""

    game: GameId
    paper: Paper = "a4"
    backs: bool = False
    deck: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")] | None = None
    variant: Variant = STANDARD


class PdfMaker:
    """`built_in` holds at most eight PDFs: two games, on two papers, with and without backs."""

    def __init__(self) -> None:
        self.queue = JobQueue(PLACES, "the server is making other PDFs: try again in a minute")
        self.built_in: dict[PrintOrder, bytes] = {}


PDF_MAKER = web.AppKey("maker", PdfMaker)


@routes.post("/api/print")
async def make_pdf(request: web.Request) -> web.Response:
    key, order = asker(request), await read_json(request, PrintOrder)
    if order.game == "pick-n-choose" and order.variant != STANDARD:
        raise BadInput("a variant changes the rules of pick-and-pass only")
    if order.game == "pick-and-pass" and order.deck:
        raise BadInput("a deck gives the words of pick-n-choose only")
    require_playable(order.variant)
    throttle(request, "work")
    return web.Response(
        body=request.app[PDF_MAKER].built_in.get(order) or await _in_turn(request, order, key),
        content_type="application/pdf",
        headers={"Content-Disposition": "attachment", "Cache-Control": "no-store"},
    )


async def _in_turn(request: web.Request, order: PrintOrder, key: str) -> bytes:
    maker = request.app[PDF_MAKER]
    async with maker.queue.turn(WAIT_SECONDS):
        if order in maker.built_in:
            return maker.built_in[order]
        if request.transport is None:
            raise Refused("too-slow", "nobody is waiting for this PDF any more")
        pdf = await request.app[MANAGER].services.job_workers.run(await _job(request, order, key))
        if order.deck is None and order.variant == STANDARD:
            maker.built_in[order] = pdf
        return pdf


async def _job(request: web.Request, order: PrintOrder, key: str) -> Callable[[], bytes]:
    if order.game == "pick-and-pass":
        return partial(pick_and_pass_pdf, order.variant, order.paper, order.backs)
    log = request.app[MANAGER].services.log
    deck = await readable_deck(log, order.deck, key) if order.deck else builtin()
    return partial(pick_n_choose_pdf, deck, order.paper, order.backs)
