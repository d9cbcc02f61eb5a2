"""Prometheus metrics. Play only adds to plain numbers; they are dressed up when asked for."""

from collections.abc import Iterator
from itertools import accumulate

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from picknight.engine import Refused
from picknight.server.callers import client_address, through_unknown_proxy, within
from picknight.server.http import ADMISSION, CONFIG, MANAGER
from picknight.server.monitor import COMMAND_SECONDS

routes = web.RouteTableDef()


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    config = request.app[CONFIG]
    # A proxy on this machine would make the whole world look like loopback.
    if through_unknown_proxy(request, config) or not within(
        client_address(request, config), config.scrapers
    ):
        raise Refused("not-yours", "metrics are for this machine, and for --metrics-from")
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Figures(request.app))
    headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    return web.Response(body=generate_latest(registry), headers=headers)


class _Figures(Collector):
    def __init__(self, app: web.Application) -> None:
        self._admission, self._manager = app[ADMISSION], app[MANAGER]

    def collect(self) -> Iterator[Metric]:
        admission, monitor = self._admission, self._admission.monitor
        for name, meaning, value in (
            ("sockets", "Open WebSockets.", len(admission.sockets)),
            ("rooms", "Rooms in memory.", len(self._manager.rooms)),
            ("addresses", "Client addresses that the limits remember.", len(admission.visitors)),
            ("database_up", "0 while the database is known to be away.", not monitor.away_since),
        ):
            yield GaugeMetricFamily(f"picknight_{name}", meaning, value)
        for name, meaning, value in (
            ("requests", "HTTP requests.", monitor.requests),
            ("messages", "Messages received after hello.", monitor.messages),
            ("rooms_made", "Rooms made.", monitor.rooms_made),
        ):
            yield CounterMetricFamily(f"picknight_{name}", meaning, value)
        for name, meaning, label, counts in (
            ("refusals", "Refusals, by code.", "code", monitor.refusals),
            ("limits_reached", "Refusals at a limit.", "limit", monitor.limits_met),
        ):
            family = CounterMetricFamily(f"picknight_{name}", meaning, labels=[label])
            for key, count in sorted(counts.items()):
                family.add_metric([key], count)
            yield family
        bounds = [*map(str, COMMAND_SECONDS), "+Inf"]
        yield HistogramMetricFamily(
            "picknight_command_seconds",
            "From reading a command to acknowledging it.",
            buckets=list(zip(bounds, accumulate(monitor.commands), strict=True)),
            sum_value=monitor.command_seconds,
        )
