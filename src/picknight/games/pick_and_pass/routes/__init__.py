"""The draft's HTTP routes: the debrief, the lab and design files."""

from aiohttp import web

from picknight.games.pick_and_pass.routes import debrief, designs, lab
from picknight.games.pick_and_pass.routes.lab_runs import LAB, Lab
from picknight.server.http import MANAGER


def add_routes(app: web.Application) -> None:
    app[LAB] = Lab(app[MANAGER].services.job_workers)
    app[debrief.DEBRIEFS] = debrief.DebriefCache()
    app.add_routes([*lab.routes, *designs.routes, *debrief.routes])
