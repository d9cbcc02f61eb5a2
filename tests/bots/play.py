"""Playing whole drafts through the real rules."""

from functools import reduce
from random import Random

from picknight.engine import Actor
from picknight.games.pick_and_pass import apply, begin, decide, outcome, view
from picknight.games.pick_and_pass.bots import choose
from picknight.games.pick_and_pass.cards import COLOURS
from picknight.games.pick_and_pass.messages import HandsDealt, PickCard
from picknight.games.pick_and_pass.rules import deal
from picknight.games.pick_and_pass.variant import Variant

STANDARD = Variant()


def seen_by(state, seat):
    return view(state, Actor.alone(state.players[seat]))


def play_round(state, picks):
    number = state.round
    for player, card in zip(state.players, picks, strict=True):
        events = decide(state, Actor.alone(player), PickCard(number, card), 0, Random(0))
        state = reduce(apply, events, state)
    return state


def play(bots, seed, variant=STANDARD, rounds=None):
    """The state after that many rounds, or at the end."""
    chance = Random(seed)
    state = begin(deal(range(len(bots)), variant, 0, chance))
    for _ in range(variant.hand_size - 1 if rounds is None else rounds):
        picks = [choose(bot, seen_by(state, seat), chance) for seat, bot in enumerate(bots)]
        state = play_round(state, picks)
    return state


def share(state, seat):
    winners = outcome(state).winners
    return (seat in winners) / len(winners)


def cards(text):
    """`r1 b2` is red-1 and blue-2."""
    colours = {colour[0]: colour for colour in COLOURS[:4]}
    return tuple(f"{colours[word[0]]}-{word[1:]}" for word in text.split())


def drafted(*collections, rounds=None, variant=STANDARD):
    """The draft in which each seat keeps its collection in that order. The deal follows from it."""
    kept = [cards(seat) if isinstance(seat, str) else seat for seat in collections]
    seats = len(kept)
    hands, moved = [[] for _ in kept], 0
    for number, picks in enumerate(zip(*kept, strict=True), 1):
        for seat, card in enumerate(picks):
            hands[(seat - moved) % seats].append(card)
        moved += variant.step(number)
    dealt = [card for hand in hands for card in hand]
    assert len(set(dealt) & set(variant.deck(seats))) == seats * variant.hand_size
    state = begin(HandsDealt(tuple(range(seats)), variant, tuple(map(tuple, hands)), 0))
    for picks in list(zip(*kept, strict=True))[:-1][:rounds]:
        state = play_round(state, picks)
    return state


def with_secrets_changed(finished, seat, number, chance):
    """Each seat's collection in a draft that `seat` cannot tell from this one in that round."""
    known = {card for hand in finished.seen[seat][:number] for card in hand}
    known.update(card for kept in finished.kept for card in kept[: number - 1])
    secrets = [card for card in finished.variant.deck(len(finished.kept)) if card not in known]
    swap = dict(zip(secrets, chance.sample(secrets, len(secrets)), strict=True))
    return [tuple(swap.get(card, card) for card in kept) for kept in finished.kept]
