"""The web application."""

from aiohttp import web

from picknight.runtime.room_manager import RoomManager
from picknight.server import polling, sockets
from picknight.server.address import ADDRESSES, Addresses
from picknight.server.admission import Admission
from picknight.server.config import Config
from picknight.server.headers import add_headers
from picknight.server.host_link import HOST, LaptopHost
from picknight.server.http import ADMISSION, CONFIG, MANAGER, reasons
from picknight.server.routes import (
    device,
    faces,
    invite,
    metrics,
    moderation,
    nights,
    page,
    printing,
    rooms,
)


def create_app(config: Config, manager: RoomManager) -> web.Application:
    app = web.Application(middlewares=[reasons], client_max_size=config.limits.body_bytes)
    app[CONFIG], app[MANAGER], app[page.BUNDLE] = config, manager, page.Bundle()
    app[ADMISSION] = Admission(config.limits, manager)
    app[polling.LINES] = polling.PolledLines(manager.services, app[ADMISSION])
    app[ADDRESSES], app[HOST] = Addresses(config), LaptopHost()
    app[printing.PDF_MAKER] = printing.PdfMaker(manager.services.games)
    for module in (
        sockets,
        polling,
        page,
        metrics,
        rooms,
        nights,
        faces,
        moderation,
        invite,
        device,
        printing,
    ):
        app.add_routes(module.routes)
    for game in manager.services.games:
        game.add_routes(app)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_say_goodbye)
    app.on_cleanup.append(app[polling.LINES].close)
    return app


async def _say_goodbye(app: web.Application) -> None:
    await app[ADMISSION].stop()
