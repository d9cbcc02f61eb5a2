"""Print-and-play PDFs, made one at a time so that a worker is left for other work."""

from functools import partial

from aiohttp import web

from picknight.engine import Refused
from picknight.errors import BadInput
from picknight.printing.orders import PrintOrder, order_type, printers
from picknight.room.game_list import GameList
from picknight.server.http import MANAGER, asker, language, read_json, throttle
from picknight.server.job_queue import JobQueue
from picknight.wording import in_language

PLACES = 50
WAIT_SECONDS = 20

routes = web.RouteTableDef()


class PdfMaker:
    """`built_in` keeps each game as it is in the box, for each order and language."""

    def __init__(self, games: GameList) -> None:
        self.printers, self.order_type = printers(games), order_type(games)
        self.queue = JobQueue(PLACES, "the server is making other PDFs: try again in a minute")
        self.built_in: dict[tuple[PrintOrder, str], bytes] = {}


PDF_MAKER = web.AppKey("maker", PdfMaker)


@routes.post("/api/print")
async def make_pdf(request: web.Request) -> web.Response:
    maker = request.app[PDF_MAKER]
    key, order = asker(request), await read_json(request, maker.order_type)
    if order.game not in maker.printers:
        raise BadInput(f"{order.game} cannot be printed")
    if others := _options(order) - set(maker.printers[order.game].options.__struct_fields__):
        raise BadInput(f"{order.game} takes no {min(others)}")
    throttle(request, "work")
    return web.Response(
        body=maker.built_in.get((order, language(request))) or await _in_turn(request, order, key),
        content_type="application/pdf",
        headers={"Content-Disposition": "attachment", "Cache-Control": "no-store"},
    )


async def _in_turn(request: web.Request, order: PrintOrder, key: str) -> bytes:
    maker, wanted = request.app[PDF_MAKER], (order, language(request))
    async with maker.queue.turn(WAIT_SECONDS):
        if wanted in maker.built_in:
            return maker.built_in[wanted]
        if request.transport is None:
            raise Refused("too-slow", "nobody is waiting for this PDF any more")
        services = request.app[MANAGER].services
        job = await maker.printers[order.game].job(order, services.log, key)
        pdf = await services.job_workers.run(partial(in_language, language(request), job))
        if not _options(order):
            maker.built_in[wanted] = pdf
        return pdf


def _options(order: PrintOrder) -> set[str]:
    """The games' options that the order sets."""
    boxed = type(order)(game=order.game, paper=order.paper, backs=order.backs)
    return {
        name for name in order.__struct_fields__ if getattr(order, name) != getattr(boxed, name)
    }
