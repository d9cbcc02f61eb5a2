"""A room that plays Pick 'N' Choose apart, brought as far as a card that is being drawn."""

from typing import Any

import jsonpatch
import msgspec

from bench.ours import OurPhone, OurTable


class PartyPhone(OurPhone):
    table: "PartyTable"

    def hear(self, message: bytes) -> None:
        if not message.startswith((b'{"type":"view"', b'{"type":"patch"')):
            self.hear_other(message)
        elif self.seat == 0:
            # One phone's view is enough to play by, and keeps the generator's load small.
            news = msgspec.json.decode(message)
            if news["type"] == "view":
                self.table.view |= news
            else:
                jsonpatch.apply_patch(self.table.view, news["ops"], in_place=True)


class PartyTable(OurTable):
    host: OurPhone
    guessers: list[OurPhone]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.view: dict[str, Any] = {}

    @property
    def party(self) -> Any:
        return self.view["table"]

    def new_phone(self, seat: int) -> OurPhone:
        return PartyPhone(self, seat)

    def settings(self) -> dict[str, Any]:
        return {"game": "pick-n-choose", "place": "apart", "activities": ["drawing"]}

    async def start_turn(self) -> None:
        await self.connect()
        await self.phones[0].do("start", game=1)
        team = self.party["sides"][self.party["side"]]["players"]
        host = self.party["host"] or team[0]
        self.host = self.phones[host - 1]
        self.guessers = [self.phones[player - 1] for player in team if player != host]
        if self.party["host"] is None:
            await self.play(self.host, "name-host", host=host)
        await self.play(self.host, "turn-timer")

    async def announce(self, card: int) -> None:
        await self.play(self.host, "look-at-card", card=card)
        await self.play(self.host, "announce", card=card, activity="drawing")

    async def play(self, phone: OurPhone, type: str, **fields: Any) -> None:
        await phone.do("play", game=1, move={"type": type, "turn": 1, **fields})
