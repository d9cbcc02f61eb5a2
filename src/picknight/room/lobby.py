"""Between games: teams, settings, decks and the guests' own words."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from picknight.engine import Refused
from picknight.engine.text import tidy
from picknight.games.pick_n_choose.cards import ACTIVITIES, MAX_DECK, MAX_WORD, word_key
from picknight.room import commands as c
from picknight.room import events as e
from picknight.room import names
from picknight.room.inputs import Inputs
from picknight.room.settings import MAX_DECKS, MAX_GUEST_WORDS, Settings
from picknight.room.state import Device, Room


def decide(
    room: Room, device: Device, command: c.LobbyCommand, inputs: Inputs
) -> list[e.RoomEvent]:
    if room.running:
        raise Refused("game-running", "that can be changed between games")
    if isinstance(command, c.AddWords):
        return _add_words(room, device, command)
    if isinstance(command, c.SetTeam):
        room.require_owner(device, unless_holding=command.player)
        return [e.TeamSet(room.member(command.player).id, command.team)]
    room.require_owner(device)
    match command:
        case c.ShuffleTeams():
            order = inputs.random.sample(room.playing, len(room.playing))
            return [e.TeamSet(member.id, place % 2) for place, member in enumerate(order)]
        case c.ChangeSettings():
            return [e.SettingsChanged(_changed(room, command))]
        case c.UseDeck():
            return _use_deck(room, command.deck, inputs)
        case c.DropDeck(number):
            if all(deck.number != number for deck in room.decks):
                raise Refused("no-such-deck", "that deck is not in this room")
            return [e.DeckDropped(number)]


def _changed(room: Room, command: c.ChangeSettings) -> Settings:
    changes = {name: value for name, value in asdict(command).items() if value is not UNSET}
    style = room.settings.style
    if command.place not in (UNSET, room.settings.place):
        apart = command.place == "apart"
        style = replace(style, props=False, typing=apart, calls=apart)
    if command.activities is not UNSET:
        changes["activities"] = tuple(a for a in ACTIVITIES if a in command.activities)
        if not changes["activities"]:
            raise Refused("no-activities", "leave at least one activity switched on")
    style = replace(style, **{f: changes.pop(f) for f in style.__struct_fields__ if f in changes})
    if command.team_names is not UNSET:
        first, second = map(names.checked, command.team_names)
        changes["team_names"] = (first, names.told_apart(second, [first]))
    for player in (command.youngest, command.neutral):
        if isinstance(player, int):
            room.member(player)
    if command.variant is not UNSET:
        for players in command.variant.table_sizes():
            command.variant.check(players)
    return replace(room.settings, style=style, **changes)


def _add_words(room: Room, device: Device, command: c.AddWords) -> list[e.RoomEvent]:
    player = room.actor(device).player
    if player is None:
        raise Refused("not-playing", "take a seat before adding words")
    if not room.settings.guest_words:
        raise Refused("guest-words-off", "the owner has not asked for everyone's words")
    words = {word_key(word): word for word in map(tidy, command.words) if word}
    if len(words) > MAX_GUEST_WORDS:
        raise Refused("many-words", f"add {MAX_GUEST_WORDS} words at most", most=MAX_GUEST_WORDS)
    if any(len(word) > MAX_WORD for word in words.values()):
        raise Refused("long-word", f"a word has at most {MAX_WORD} characters", most=MAX_WORD)
    return [e.WordsAdded(player, tuple(words.values()))]


def _use_deck(room: Room, id: str, inputs: Inputs) -> list[e.RoomEvent]:
    if id not in inputs.decks:
        raise Refused("no-such-deck", "there is no such deck, or it is not yours to use")
    title, cards = inputs.decks[id]
    others = [deck for deck in room.decks if deck.id != id]
    if len(others) >= MAX_DECKS or len(cards) + sum(len(d.cards) for d in others) > MAX_DECK:
        raise Refused("many-cards", f"a room mixes at most {MAX_DECKS} decks and {MAX_DECK} cards")
    return [
        *(e.DeckDropped(deck.number) for deck in room.decks if deck.id == id),
        e.DeckAdded(room.last_deck + 1, id, title, tuple(replace(card, deck=id) for card in cards)),
    ]
