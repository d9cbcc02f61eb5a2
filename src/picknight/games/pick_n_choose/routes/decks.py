"""Bringing, keeping, editing and sharing decks. `docs/protocol.md` lists the routes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

import msgspec
from aiohttp import web

from picknight import spreadsheet
from picknight.engine import Refused, Value
from picknight.errors import BadInput
from picknight.games.pick_n_choose import dealt_words
from picknight.games.pick_n_choose.cards import Activity
from picknight.games.pick_n_choose.decks import MAX_BYTES, Choices, kept, library
from picknight.games.pick_n_choose.decks.entries import USUAL_POINTS
from picknight.games.pick_n_choose.decks.kept import CardForm, KeptCard, Packed
from picknight.games.pick_n_choose.decks.library import DeckInfo
from picknight.games.pick_n_choose.decks.trial_store import recorded_turns
from picknight.games.pick_n_choose.decks.writing import write_template
from picknight.runtime.services import Services
from picknight.server.http import (
    ADMISSION,
    MANAGER,
    asker,
    json,
    read_body,
    read_json,
    store_for,
    throttle,
)
from picknight.server.job_queue import JobQueue
from picknight.server.routes.invite import app_url
from picknight.words import LANGUAGES

DECK = "/api/decks/{id:[0-9a-f]{1,64}}"
UPLOAD_UNIT = 256 * 1024
"""A large file or deck counts as one upload for each so many bytes."""

_FILE_TYPES = {
    "csv": "text/csv",
    "xlsx": spreadsheet.MEDIA_TYPE,
}

READING = web.AppKey("reading", JobQueue)
routes = web.RouteTableDef()


def reading_queue() -> JobQueue:
    return JobQueue(100, "the server is reading other files: try again in a minute")


class OpenDeck(Value, frozen=True):
    """`usual` are a new card's prices. `address` is the server's, as other devices reach it."""

    info: DeckInfo
    address: str
    usual: dict[Activity, int]
    cards: tuple[KeptCard, ...]


class SharedDeck(Value, frozen=True):
    title: str
    language: str
    cards: tuple[KeptCard, ...]


class Relabel(Value, frozen=True, forbid_unknown_fields=True):
    revision: int
    title: str
    language: str


class CardEdit(Value, frozen=True, forbid_unknown_fields=True):
    """With no `was` the card is new, and with no `card` it is deleted.

    `restores` is a deleted card that a new one brings back, with its language and printed prices.
    """

    was: KeptCard | None
    card: CardForm | None
    restores: KeptCard | None = None


class CardEdited(Value, frozen=True):
    info: DeckInfo
    card: KeptCard | None


class _Link(Value, frozen=True, forbid_unknown_fields=True):
    secret: str


@routes.get("/api/languages")
async def languages(request: web.Request) -> web.Response:
    return json(LANGUAGES)


@routes.get("/api/decks")
async def list_decks(request: web.Request) -> web.Response:
    key = asker(request)
    throttle(request, "download")
    return json(await library.list_decks(_services(request).log, key))


@routes.post("/api/decks/preview")
async def preview(request: web.Request) -> web.Response:
    asker(request)
    data, query = await _upload(request), request.query
    asked = query.get("name", ""), query.get("language"), _choices(request)
    async with _turn_to_read(request, data):
        return json(
            msgspec.Raw(await _services(request).job_workers.run(kept.preview, data, *asked))
        )


@routes.post("/api/decks")
async def create(request: web.Request) -> web.Response:
    key, services, query = asker(request), _services(request), request.query
    data = await _upload(request)
    asked = query.get("name", ""), query.get("title"), query.get("language"), _choices(request)
    async with _turn_to_read(request, data):
        deck = await services.job_workers.run(kept.pack_file, data, *asked)
    _charge(request, len(deck.cards) - len(data))
    store_for(request, len(deck.cards))
    return json(await library.keep(services, key, deck, query.get("once")), 201)


@routes.get("/api/decks/template.{type:xlsx|csv}")
async def template(request: web.Request) -> web.Response:
    throttle(request, "work")
    return await _file(request, write_template)


@routes.get(DECK)
async def read(request: web.Request) -> web.Response:
    info, deck = await _own(request, "download")
    address, cards = app_url(request), msgspec.Raw(deck.cards)
    return json({"info": info, "address": address, "usual": USUAL_POINTS, "cards": cards})


@routes.get(DECK + "/deck.{type:xlsx|csv}")
async def download(request: web.Request) -> web.Response:
    _, deck = await _own(request, "work")
    return await _file(request, partial(kept.as_file, deck))


@routes.patch(DECK)
async def relabel(request: web.Request) -> web.Response:
    key, services = asker(request), _services(request)
    throttle(request, "work")
    asked = await read_json(request, Relabel)

    async def job(info: DeckInfo, deck: Packed) -> Packed:
        if info.revision != asked.revision:
            raise _changed_elsewhere("deck")
        return await library.work_on(services, kept.relabelled, deck, asked.title, asked.language)

    return json(await library.change(services.log, request.match_info["id"], key, job))


@routes.post(DECK + "/cards")
async def edit(request: web.Request) -> web.Response:
    key, services = asker(request), _services(request)
    throttle(request, "work")
    asked, card = await read_json(request, CardEdit), None

    async def job(info: DeckInfo, deck: Packed) -> Packed:
        nonlocal card
        card = (
            kept.card_from(asked.card, asked.was or asked.restores, deck.language)
            if asked.card
            else None
        )
        if (edited := await library.work_on(services, kept.edited, deck, asked.was, card)) is None:
            raise _changed_elsewhere("card")
        if len(edited.cards) > len(deck.cards):
            store_for(request, len(edited.cards) - len(deck.cards))
        return edited

    info = await library.change(services.log, request.match_info["id"], key, job)
    return json(CardEdited(info, card))


@routes.delete(DECK)
async def delete(request: web.Request) -> web.Response:
    await library.delete(_services(request).log, request.match_info["id"], asker(request))
    return json(None)


@routes.put(DECK + "/link")
@routes.delete(DECK + "/link")
async def link(request: web.Request) -> web.Response:
    key, id, on = asker(request), request.match_info["id"], request.method == "PUT"
    throttle(request, "work")
    return json(await library.share(_services(request).log, id, key, on=on))


@routes.post(DECK + "/shared")
async def read_shared(request: web.Request) -> web.Response:
    asker(request)
    throttle(request, "download")
    deck = await _shared(request)
    return json({"title": deck.title, "language": deck.language, "cards": msgspec.Raw(deck.cards)})


@routes.post(DECK + "/copies")
async def copy(request: web.Request) -> web.Response:
    key = asker(request)
    throttle(request, "upload")
    deck = await _shared(request)
    _charge(request, len(deck.cards))
    store_for(request, len(deck.cards))
    return json(await library.keep(_services(request), key, deck, request.query.get("once")), 201)


@routes.get(DECK + "/prices")
async def prices(request: web.Request) -> web.Response:
    services = _services(request)
    info, deck = await _own(request, "work")
    turns = await recorded_turns(services.log, info.id)
    return json(msgspec.Raw(await services.job_workers.run(kept.report, deck, turns)))


@routes.put(DECK + "/prices")
@routes.delete(DECK + "/prices")
async def reprice(request: web.Request) -> web.Response:
    key, services = asker(request), _services(request)
    throttle(request, "work")

    async def job(info: DeckInfo, deck: Packed) -> Packed:
        turns = await recorded_turns(services.log, info.id) if request.method == "PUT" else []
        return await services.job_workers.run(kept.repriced, deck, turns)

    return json(await library.change(services.log, request.match_info["id"], key, job))


@routes.delete("/api/dealt-words")
async def forget_dealt_words(request: web.Request) -> web.Response:
    key = asker(request)
    throttle(request, "work")
    await dealt_words.forget(_services(request).log, key)
    return json(None)


def _services(request: web.Request) -> Services:
    return request.app[MANAGER].services


def _choices(request: web.Request) -> Choices:
    asked: dict[str, object] = dict(request.query)
    if columns := request.query.get("columns"):
        asked["columns"] = columns.split(",")
    try:
        return msgspec.convert(asked, Choices, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(f"that is no way to read a file: {error}") from None


async def _file(
    request: web.Request, write: Callable[[Literal["xlsx", "csv"]], bytes]
) -> web.Response:
    file_type: Literal["xlsx", "csv"] = "csv" if request.match_info["type"] == "csv" else "xlsx"
    return web.Response(
        body=await _services(request).job_workers.run(write, file_type),
        content_type=_FILE_TYPES[file_type],
        headers={"Cache-Control": "no-store", "Content-Disposition": "attachment"},
    )


async def _own(request: web.Request, cost: Literal["download", "work"]) -> tuple[DeckInfo, Packed]:
    key = asker(request)
    throttle(request, cost)
    return await library.own_deck(_services(request).log, request.match_info["id"], key)


async def _shared(request: web.Request) -> Packed:
    secret = (await read_json(request, _Link)).secret
    return await library.shared_deck(_services(request).log, request.match_info["id"], secret)


async def _upload(request: web.Request) -> bytes:
    throttle(request, "upload")
    data = await read_body(request, MAX_BYTES)
    _charge(request, len(data))
    return data


@asynccontextmanager
async def _turn_to_read(request: web.Request, data: bytes) -> AsyncIterator[None]:
    """Slow files must not take every worker, nor pile up in memory uncounted while they wait."""
    admission = request.app[ADMISSION]
    admission.arriving += len(data)
    try:
        async with request.app[READING].turn(patience=45):
            yield
    finally:
        admission.arriving -= len(data)


def _charge(request: web.Request, size: int) -> None:
    for _ in range(size // UPLOAD_UNIT):
        throttle(request, "upload")


def _changed_elsewhere(what: str) -> Refused:
    return Refused("changed-elsewhere", f"this {what} has been changed elsewhere since you read it")
