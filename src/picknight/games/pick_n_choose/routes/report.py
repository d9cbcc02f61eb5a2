"""Keeping a finished game's missed words as a deck."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta
from msgspec.structs import replace

from picknight.engine import Refused, Value
from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.decks import Choices, Deck, builtin, kept, library, write_deck
from picknight.games.pick_n_choose.lobby.room_cards import cards_of
from picknight.games.pick_n_choose.packs import PACKS
from picknight.games.pick_n_choose.report import missed_cards
from picknight.games.pick_n_choose.state import Party
from picknight.room.finished import finished_table
from picknight.room.state import Room
from picknight.server.http import MANAGER, asker, json, owners_room, read_json, store_for, throttle
from picknight.server.routes.rooms import GAME

routes = web.RouteTableDef()


class _NewDeck(Value, frozen=True, forbid_unknown_fields=True):
    """Requests with the same `once` make one deck."""

    title: Annotated[str, Meta(max_length=200)]
    once: str | None = None


@routes.post(GAME + "/missed-words")
async def keep_missed_words(request: web.Request) -> web.Response:
    throttle(request, "work")
    writer, game = (await owners_room(request)).writer, int(request.match_info["game"])
    asked, services = await read_json(request, _NewDeck), request.app[MANAGER].services
    _, party = finished_table(writer.state, game, 0)
    if not isinstance(party, Party) or not (cards := missed_cards(party)):
        raise Refused("no-such-words", "no word was missed in that game")
    cards = _with_every_price(cards, writer.state)
    deck = await services.job_workers.run(_pack, Deck(asked.title, cards[0].language, cards))
    store_for(request, len(deck.cards))
    return json(await library.keep(services, asker(request), deck, asked.once), 201)


def _with_every_price(cards: tuple[Card, ...], room: Room) -> tuple[Card, ...]:
    """A card is dealt without the activities that its game had switched off."""
    piles = [*(builtin(pack).cards for pack in PACKS), *cards_of(room).copies.values()]
    printed = {(card.word, card.question): card.points for pile in piles for card in pile}
    return tuple(
        replace(card, points=printed.get((card.word, card.question), DEFAULT_POINTS) | card.points)
        for card in cards
    )


def _pack(deck: Deck) -> kept.Packed:
    """By way of a file, so that the cards pass the checks that any deck's do."""
    file = write_deck(deck, "csv")
    return kept.pack_file(file, "missed.csv", deck.title, deck.language, Choices())
