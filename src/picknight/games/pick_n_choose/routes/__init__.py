"""The HTTP routes of decks, the gallery, the class report and closed turns."""

from aiohttp import web

from picknight.games.pick_n_choose.routes import decks, gallery, partner, report, turns


def add_routes(app: web.Application) -> None:
    app[decks.READING] = decks.reading_queue()
    app.add_routes([*decks.routes, *gallery.routes, *partner.routes, *report.routes, *turns.routes])
