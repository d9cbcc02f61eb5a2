"""Prometheus metrics, for the operator alone."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from picknight.engine import Refused
from picknight.server.callers import client_address, through_tunnel, through_unknown_proxy, within
from picknight.server.http import ADMISSION, CONFIG, MANAGER

routes = web.RouteTableDef()


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    config, admission = request.app[CONFIG], request.app[ADMISSION]
    # A proxy on this machine would make the whole world look like loopback.
    passed_on = through_unknown_proxy(request, config) or through_tunnel(request, config)
    if passed_on or not within(client_address(request, config), config.scrapers):
        raise Refused("not-yours", "metrics are for this machine, and for --metrics-from")
    monitor = admission.monitor
    monitor.sockets.set(len(admission.sockets))
    monitor.rooms.set(len(request.app[MANAGER].rooms))
    monitor.addresses.set(len(admission.visitors))
    monitor.database_up.set(monitor.away_since is None)
    headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
    return web.Response(body=generate_latest(monitor.registry), headers=headers)
