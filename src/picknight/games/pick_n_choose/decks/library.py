"""Kept decks. Each belongs to the device that made it, and to nobody else is it even there.

A deck is two documents: a small label, which is all that a list reads, and its cards. A change
stores new cards and then swaps the label, so of two changes at once one must start again.
"""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

import msgspec
from msgspec.structs import replace

from picknight.engine import Millis, Refused, Value
from picknight.games.pick_n_choose.cards import Card
from picknight.games.pick_n_choose.decks import Deck, kept
from picknight.games.pick_n_choose.decks.kept import Packed
from picknight.runtime.rows import version_of
from picknight.runtime.services import Services
from picknight.store.log import Document, EventLog

VERSION = 1
MAX_KEPT = 100
"""Decks of one device."""
ROOM_BYTES = 2 * 2**20
ROOM_CARDS = 2_000
"""Of one deck in a room: fifty games' worth, and few enough to store and deal from at once."""

LABELS, CARDS, TRIALS = "deck", "deck-cards", "deck-trials"

_ATTEMPTS = 20
_SMALL = 32 * 1024
_AT_A_TIME = 500

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class DeckInfo(Value, frozen=True):
    """`revision` counts changes to the cards or the title. `secret` is that of its shared link."""

    id: str
    title: str
    language: str
    cards: int
    revision: int
    made: Millis
    secret: str | None


class _Label(Value, frozen=True):
    """`contents` is the id of the cards' document, whose format `v` also gives."""

    v: int
    info: DeckInfo
    contents: str


async def list_decks(log: EventLog, key: str) -> list[DeckInfo]:
    """The newest first."""
    found = [_label(document).info for document in await log.list_documents(LABELS, key)]
    return sorted(found, key=lambda info: -info.made)


async def own_deck(log: EventLog, id: str, key: str) -> tuple[DeckInfo, Packed]:
    _, label, deck = await _open(log, id, lambda owner, _: owner == key)
    return label.info, deck


async def shared_deck(log: EventLog, id: str, secret: str) -> Packed:
    def opens(_: str, info: DeckInfo) -> bool:
        return bool(info.secret) and secrets.compare_digest(
            str(info.secret).encode(), secret.encode()
        )

    return (await _open(log, id, opens))[2]


async def readable_deck(log: EventLog, id: str, key: str) -> Deck:
    """The deck, if the device with that key keeps it. Otherwise `Refused("no-such-deck")`."""
    _, deck = await own_deck(log, id, key)
    return Deck(deck.title, deck.language, await _unpack(deck.cards))


async def for_room(
    services: Services, id: str, key: str, code: str
) -> dict[str, tuple[str, tuple[Card, ...]]]:
    """For `Inputs.decks`: empty if it is not that device's. A huge deck gives a sample."""
    try:
        _, deck = await own_deck(services.log, id, key)
    except Refused:
        return {}
    cards = deck.cards
    if deck.count > ROOM_CARDS:
        # The same one for as long as the deck and the room are, so that it is stored once.
        seed = int.from_bytes(code.encode())
        cards = await services.job_workers.run(kept.sample, deck, ROOM_CARDS, seed)
    if len(cards) > ROOM_BYTES:
        message = f"a room takes {ROOM_BYTES // 2**20} MB of a deck: split this one, or shorten it"
        raise Refused("too-large", message, most=ROOM_BYTES)
    return {id: (deck.title, await _unpack(cards))}


async def require_space(log: EventLog, key: str, more: int = 1) -> None:
    if len(await log.list_documents(LABELS, key)) + more > MAX_KEPT:
        message = f"a device keeps {MAX_KEPT} decks at most: delete one first"
        raise Refused("many-decks", message, most=MAX_KEPT)


async def keep(services: Services, key: str, deck: Packed, once: str | None = None) -> DeckInfo:
    """A device's requests with the same `once` make one deck, which is as the last one left it."""
    log, id = services.log, secrets.token_hex(10)
    if once:
        id = hashlib.sha256(ascii((key, once)).encode()).hexdigest()[: len(id)]
    if once and await log.get_document(LABELS, id):

        async def again(_: DeckInfo, __: Packed) -> Packed:
            return deck

        return await change(log, id, key, again)
    await require_space(log, key)
    info = DeckInfo(id, deck.title, deck.language, deck.count, 1, services.clock.now(), None)
    await log.put_document(_document(key, _Label(VERSION, info, await _store(log, id, deck))))
    try:
        # Several that arrive at once all pass the first count.
        await require_space(log, key, more=0)
    except Refused:
        await delete(log, id, key)
        raise
    return info


async def change(
    log: EventLog, id: str, key: str, job: Callable[[DeckInfo, Packed], Awaitable[Packed]]
) -> DeckInfo:
    """Store what the job makes of the latest deck. It runs again if that changes meanwhile."""
    for _ in range(_ATTEMPTS):
        stored, label, before = await _open(log, id, lambda owner, _: owner == key)
        if (deck := await job(label.info, before)) == before:
            return label.info
        fresh = deck.cards != before.cards
        contents = await _store(log, id, deck) if fresh else label.contents
        info = replace(
            label.info,
            title=deck.title,
            language=deck.language,
            cards=deck.count,
            revision=label.info.revision + 1,
        )
        won = await log.swap_document(_document(key, _Label(VERSION, info, contents)), stored.body)
        if fresh:
            await log.delete_document(CARDS, label.contents if won else contents)
        if won:
            return info
    raise _busy()


async def share(log: EventLog, id: str, key: str, *, on: bool) -> DeckInfo:
    """A link that is withdrawn never works again: the next one has another secret."""
    for _ in range(_ATTEMPTS):
        stored, label = await _find(log, id, lambda owner, _: owner == key)
        secret = (label.info.secret or secrets.token_hex(16)) if on else None
        label = replace(label, info=replace(label.info, secret=secret))
        if await log.swap_document(_document(key, label), stored.body):
            return label.info
    raise _busy()


async def delete(log: EventLog, id: str, key: str) -> None:
    """With its cards, and all that was recorded of their play."""
    await _find(log, id, lambda owner, _: owner == key)
    await log.delete_document(LABELS, id)
    for kind in (CARDS, TRIALS):
        for document in await log.list_documents(kind, id):
            await log.delete_document(kind, document.id)


async def work_on(
    services: Services,
    job: Callable[[Packed, *Arguments], Result],
    deck: Packed,
    *arguments: *Arguments,
) -> Result:
    """A small deck takes under a millisecond, and so need not queue behind the workers' jobs."""
    if len(deck.cards) <= _SMALL:
        return job(deck, *arguments)
    return await services.job_workers.run(job, deck, *arguments)


async def _find(
    log: EventLog, id: str, allowed: Callable[[str, DeckInfo], bool]
) -> tuple[Document, _Label]:
    stored = await log.get_document(LABELS, id)
    if stored is None or not allowed(stored.owner, (label := _label(stored)).info):
        raise Refused("no-such-deck", "there is no such deck, or it is not yours to open")
    return stored, label


async def _open(
    log: EventLog, id: str, allowed: Callable[[str, DeckInfo], bool]
) -> tuple[Document, _Label, Packed]:
    for _ in range(_ATTEMPTS):
        stored, label = await _find(log, id, allowed)
        # They are gone if the deck was changed between the two reads.
        if (cards := await log.get_document(CARDS, label.contents)) is not None:
            info = label.info
            return stored, label, Packed(info.title, info.language, info.cards, cards.body)
    raise _busy()


async def _store(log: EventLog, id: str, deck: Packed) -> str:
    contents = secrets.token_hex(12)
    await log.put_document(Document(CARDS, contents, id, deck.cards))
    return contents


async def _unpack(stored: bytes) -> tuple[Card, ...]:
    """A few at a time, so that moves get in between."""
    raw, cards = msgspec.json.decode(stored, type=list[msgspec.Raw]), list[Card]()
    decode = msgspec.json.Decoder(Card).decode
    for start in range(0, len(raw), _AT_A_TIME):
        await asyncio.sleep(0)
        cards += map(decode, raw[start : start + _AT_A_TIME])
    return tuple(cards)


def _label(stored: Document) -> _Label:
    if version_of(stored.body) > VERSION:
        raise Refused("newer-release", "this deck was stored by a newer release of Picknight")
    return msgspec.json.decode(stored.body, type=_Label)


def _document(key: str, label: _Label) -> Document:
    return Document(LABELS, label.info.id, key, msgspec.json.encode(label))


def _busy() -> Refused:
    return Refused("busy", "this deck is being changed elsewhere: try again")
