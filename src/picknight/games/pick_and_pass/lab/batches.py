"""Many drafts played out: side by side in numpy, or one by one through the real rules."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import NamedTuple

import numpy as np

from picknight.engine import Actor
from picknight.games.pick_and_pass import apply, begin, decide, view
from picknight.games.pick_and_pass.bots import BotName, choose
from picknight.games.pick_and_pass.cards import Card, face
from picknight.games.pick_and_pass.lab.tables import Collections, Ints
from picknight.games.pick_and_pass.messages import PickCard
from picknight.games.pick_and_pass.rules import deal
from picknight.games.pick_and_pass.state import Draft
from picknight.games.pick_and_pass.variant import Variant


class Batch(NamedTuple):
    """`dealt[seat, place, game]`, `kept[seat, round, game]` and `scores[seat, game]`.

    A card is `colour << 4 | number - 1`. Games come last, so that numpy's loops run along them.
    """

    dealt: Ints
    kept: Ints
    scores: Ints


def play_vectorised(variant: Variant, bots: Sequence[BotName], games: int, chance: Random) -> Batch:
    """Any bots but the expert."""
    players, size = len(bots), variant.hand_size
    generator = np.random.default_rng(chance.getrandbits(128))
    dealt = _deal(variant, players, games, generator)
    kept = np.empty_like(dealt)
    collections = [Collections(variant, players, games) for _ in bots]
    hands = list(dealt)
    for turn in range(size):
        for seat, bot in enumerate(bots):
            hand = hands[seat]
            if len(hand) == 1:
                kept[seat, turn] = hand[0]
            else:
                if bot == "random":
                    place: Ints = generator.integers(len(hand), size=games, dtype=np.uint16)
                else:
                    place = _any_best(collections[seat].worth(bot, hand), generator)
                kept[seat, turn], hands[seat] = _take(hand, place)
            collections[seat].keep(kept[seat, turn])
        step = variant.step(turn + 1)
        hands = hands[-step:] + hands[:-step]
    return Batch(dealt, kept, np.array([collection.scores() for collection in collections]))


def play_by_the_rules(
    variant: Variant, bots: Sequence[BotName], games: int, chance: Random
) -> Batch:
    """Any bots, each shown only its seat's view."""
    drafts = [_draft(variant, bots, chance) for _ in range(games)]
    dealt = [[_codes(seen[0]) for seen in draft.seen] for draft in drafts]
    kept = [[_codes(cards) for cards in draft.kept] for draft in drafts]
    scores = [draft.scores for draft in drafts]
    return Batch(*(np.moveaxis(np.array(part), 0, -1) for part in (dealt, kept, scores)))


def _codes(cards: Sequence[Card]) -> list[int]:
    return [colour << 4 | number - 1 for colour, number in map(face, cards)]


def _deal(variant: Variant, players: int, games: int, generator: np.random.Generator) -> Ints:
    """A Fisher-Yates shuffle of every game's deck at once, as far as the cards are needed."""
    codes = np.array(_codes(variant.deck(players)), np.uint8)
    decks = np.repeat(codes, games)
    columns = np.arange(games)
    dealt = np.empty((players * variant.hand_size, games), np.uint8)
    for top, row in enumerate(dealt):
        drawn = generator.integers(top, len(codes), size=games) * games + columns
        row[:] = decks.take(drawn)
        decks[drawn] = decks[top * games : (top + 1) * games].copy()
    return dealt.reshape(players, variant.hand_size, games)


def _any_best(worth: Ints, generator: np.random.Generator) -> Ints:
    """The place of one of each game's best cards, all equally likely."""
    bests = (worth == worth.max(axis=0)).view(np.uint8)
    for place in range(1, len(bests)):
        bests[place] += bests[place - 1]
    # 2,520 divides evenly among any number of cards up to ten.
    chosen = generator.integers(2520, size=bests.shape[1], dtype=np.uint16) * bests[-1] // 2520
    places: Ints = (bests <= chosen.astype(np.uint8)).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return places


def _take(hand: Ints, place: Ints) -> tuple[Ints, Ints]:
    """The card at each game's `place`, and the hand with its last card moved into the gap."""
    here = np.arange(len(hand) - 1, dtype=np.uint8)[:, None] == place.astype(np.uint8)
    swap = (hand[:-1] ^ hand[-1]) * here.view(np.uint8)
    return hand[-1] ^ np.bitwise_or.reduce(swap, axis=0), hand[:-1] ^ swap


def _draft(variant: Variant, bots: Sequence[BotName], chance: Random) -> Draft:
    state = begin(deal(range(len(bots)), variant, 0, chance))
    while state.scores is None:
        for seat, bot in enumerate(bots):
            actor = Actor.alone(seat)
            pick = PickCard(state.round, choose(bot, view(state, actor), chance))
            state = reduce(apply, decide(state, actor, pick, 0, chance), state)
    return state
