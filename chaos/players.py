"""How the phones play: each decides from its own view, with no regard for the others' timing."""

import asyncio
import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from chaos.phone import Json, Network, Phone

Offer = Callable[..., Json | None]

_GUESSES_A_CARD = 2
_GUESSED_WHEN_SLOW = 2


@dataclass
class Group:
    """One room's people. A `slow` group lets its first turn run out of time, and plays one game.

    `seen` holds, for a game and a table, the scores that each phone was shown at the end.
    """

    size: int
    settings: Json
    slow: bool = False
    code: str = ""
    phones: list[Phone] = field(default_factory=list)
    started: int = 0
    finished: int = 0
    seen: dict[tuple[int, int], list[list[int]]] = field(default_factory=dict)
    records: dict[tuple[int, int], bytes] = field(default_factory=dict)
    _words: dict[tuple[int, int, int], str] = field(default_factory=dict)

    async def gather(self, network: Network) -> None:
        self.phones = [Phone(network) for _ in range(self.size)]
        request = {"settings": {"type": "change-settings", **self.settings}}
        self.code = json.loads(await self.phones[0].fetch("POST", "api/rooms", request))["code"]
        for number, phone in enumerate(self.phones, 1):
            phone.code = self.code
            await phone.attempt({"type": "join", "name": f"Player {number}"})

    async def play_game(self) -> None:
        owner, start = self.phones[0], {"type": "start", "game": self.started + 1}
        self.started += 1
        while (verdict := await owner.attempt(start)) == "not-the-owner":
            await owner.attempt({"type": "take-controls"})
        if verdict != "done":
            raise RuntimeError(f"{self.code}: game {self.started} did not start: {verdict}")
        async with asyncio.TaskGroup() as seats:
            for phone in self.phones:
                seats.create_task(self._play_out(phone))
        self.finished += 1

    async def fetch_records(self) -> None:
        for game, table in self.seen:
            path = f"api/rooms/{self.code}/games/{game}/tables/{table}/record"
            self.records[game, table] = await self.phones[0].fetch("GET", path)

    async def _play_out(self, phone: Phone) -> None:
        network, game = phone.network, self.started
        tried: set[tuple[int, str]] = set()
        while (match := phone.room["match"] or {}).get("number") != game or not match["over"]:
            command = None
            if match.get("number") == game and match["paused"]:
                command = {"type": "resume"} if "pause" in phone.you["may"] else None
            elif match.get("number") == game:
                drafting = match["game"] == "pick-and-pass"
                move = _pick(phone, tried) if drafting else self._party_move(phone)
                command = move and {"type": "play", "game": game, "move": move}
            if not command:
                await phone.listen()
                continue
            if self._is_slow(phone) and command["type"] == "play":
                await asyncio.sleep(network.chance.uniform(0, 1))
            elif not self.slow:
                await network.think()
            await phone.attempt(command)
        outcome = phone.table.get("phase", phone.table)["outcome"]
        self.seen.setdefault((game, phone.you["table"]), []).append(outcome["scores"])

    def _is_slow(self, phone: Phone) -> bool:
        return self.slow and phone.table["turn"] == 1

    def _party_move(self, phone: Phone) -> Json | None:
        table, me, chance = phone.table, phone.you["player"], phone.network.chance
        phase = table["phase"]

        def offer(type: str, **fields: Any) -> Json | None:
            wanted = {"type": type, **fields}.items()
            found = [move for move in table["offers"] if wanted <= move.items()]
            return chance.choice(found) if found else None

        match phase["type"]:
            case "appointing" if phase["suggested"] == me:
                return offer("name-host", host=me)
            case "ready":
                spin = not self._is_slow(phone) and chance.random() < 0.3 and offer("spin-wheel")
                return spin or offer("turn-timer")
            case "performing" if table["host"] == me:
                return self._host_move(phone, offer)
            case "performing" if guess := offer("make-guess"):
                card = guess["card"]
                if self._is_slow(phone) and card >= _GUESSED_WHEN_SLOW:
                    # Wrong guesses keep coming, so that some meet the deadline.
                    return guess | {"text": _nonsense()}
                if len(table["slots"][card]["guesses"]) < _GUESSES_A_CARD:
                    return guess | {"text": self._answer(phone, card, chance.random() < 0.25)}
            case "stealing":
                if (line := offer("confer")) and not phase["conference"]:
                    return line | {"text": _nonsense()}
                if steal := offer("answer-steal", text=""):
                    card = steal["card"]
                    return steal | {"text": self._answer(phone, card, card % 2 == 0)}
                return offer("judge-steal", right=False)
            case "reviewing":
                return offer("move-on")
        return None

    def _host_move(self, phone: Phone, offer: Offer) -> Json | None:
        table = phone.table
        if (card := table["phase"]["face_up"]) is None:
            fresh = [n for n, slot in enumerate(table["slots"]) if slot["activity"] is None]
            return offer("look-at-card", card=fresh[0])
        # The Host tells the others the word behind the server's back, so that they can be right.
        self._words[self.started, table["turn"], card] = table["phase"]["face"]["word"]
        if (slot := table["slots"][card])["activity"] is None:
            return offer("announce")
        if len(slot["guesses"]) < _GUESSES_A_CARD:
            return None
        if not self._is_slow(phone) or card < _GUESSED_WHEN_SLOW:
            return offer("mark-guessed")
        return offer("pass-card") if card < len(table["slots"]) - 1 else None

    def _answer(self, phone: Phone, card: int, right: bool) -> str:
        word = self._words.get((self.started, phone.table["turn"], card))
        return word if right and word else _nonsense()


def _pick(phone: Phone, tried: set[tuple[int, str]]) -> Json | None:
    """A player may change their mind, but never back: so each pick's effect is its own."""
    table, chance = phone.table, phone.network.chance
    fresh = [card for card in table["hand"] if (table["round"], card) not in tried]
    if table["pick"] is None:
        fresh = fresh or table["hand"]
    elif chance.random() > 0.1:
        return None
    if not fresh:
        return None
    tried.add((table["round"], card := chance.choice(fresh)))
    return {"type": "pick-card", "round": table["round"], "card": card}


def _nonsense() -> str:
    """No two are alike, so each guess's effect is its own."""
    return f"zq{secrets.token_hex(8)}"
