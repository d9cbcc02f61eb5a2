"""The web application."""

from aiohttp import web

from picknight.games.pick_and_pass.routes import debrief, designs, lab
from picknight.games.pick_and_pass.routes.lab_runs import LAB, Lab
from picknight.games.pick_n_choose.routes import decks
from picknight.runtime.room_manager import RoomManager
from picknight.server import sockets
from picknight.server.admission import Admission
from picknight.server.config import Config
from picknight.server.headers import add_headers
from picknight.server.http import ADMISSION, CONFIG, MANAGER, reasons
from picknight.server.routes import metrics, page, printing, rooms


def create_app(config: Config, manager: RoomManager) -> web.Application:
    app = web.Application(middlewares=[reasons], client_max_size=config.limits.body_bytes)
    app[CONFIG], app[MANAGER], app[page.BUNDLE] = config, manager, page.Bundle()
    app[ADMISSION] = Admission(config.limits, manager)
    app[LAB] = Lab(manager.services.job_workers)
    app[printing.PDF_MAKER] = printing.PdfMaker()
    app[decks.READING] = decks.reading_queue()
    app[debrief.DEBRIEFS] = debrief.DebriefCache()
    app.add_routes(sockets.routes)
    app.add_routes(page.routes)
    app.add_routes(metrics.routes)
    app.add_routes(rooms.routes)
    app.add_routes(lab.routes)
    app.add_routes(designs.routes)
    app.add_routes(printing.routes)
    app.add_routes(debrief.routes)
    app.add_routes(decks.routes)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_say_goodbye)
    return app


async def _say_goodbye(app: web.Application) -> None:
    app[ADMISSION].stop()
