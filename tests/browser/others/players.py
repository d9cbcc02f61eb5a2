"""Players on bare sockets. They make the moves that they are offered, so they know few rules."""

from random import Random

from tests.browser.gestures import PIECES, samples

_OPS = {"Turn": 4, "Pencil": 8, "Ball": 16, "Roll": 17, "Pull": 18, "Flatten": 19, "Carve": 20}
_OPS |= {"Lay": 24, "Bend": 25}
_PIECES = {"drawing": "cat", "clay": "snowman", "wire": "fish"}


class Party:
    """A game of Pick 'N' Choose, as the first of `phones` sees it."""

    def __init__(self, server, phones):
        self.server, self.phones = server, phones

    @property
    def game(self):
        return self.phones[0].table

    @property
    def phase(self):
        return self.game["phase"]["type"]

    @property
    def host(self):
        return next(p for p in self.phones if p.you["player"] == self.game["host"])

    async def sync(self):
        for phone in self.phones:
            await phone.sync()

    def offers(self, type, **fields):
        wanted = {"type": type, **fields}.items()
        return [(p, o) for p in self.phones for o in p.table["offers"] if wanted <= o.items()]

    async def play(self, type, text=None, **fields):
        """Whoever may, does."""
        (phone, offer), *_ = self.offers(type, **fields)
        await phone.play(**offer | ({"text": text} if text else {}))
        await self.sync()

    async def announce(self, activities):
        """Turn up the next card, and take the first of `activities` that it has. Returns that."""
        untried = next(n for n, slot in enumerate(self.game["slots"]) if not slot["activity"])
        await self.play("look-at-card", card=untried)
        offered = [offer["activity"] for _, offer in self.offers("announce")]
        activity = next(each for each in [*activities, *offered] if each in offered)
        await self.play("announce", activity=activity)
        if activity in _PIECES:
            await self._shape(PIECES[_PIECES[activity]])
        return activity

    @property
    def surface(self):
        match, card = self.phones[0].room["match"], self.game["phase"]["face_up"]
        return f"{match['number']}-{self.game['turn']}-{card}"

    async def _shape(self, piece):
        edits = []
        for stroke in (stroke for stroke in piece.strokes if stroke.tool in _OPS):
            points = list(samples(stroke, Random(0)))
            for place, (x, y) in enumerate([*points[:-1:3], points[-1]]):
                op = 0 if place else _OPS[stroke.tool]
                edits.append([op, 10 * len(edits), round(1000 * x), round(1000 * y)])
        for first in range(0, len(edits), 100):
            batch = edits[first : first + 100]
            await self.host.send(type="touch", surface=self.surface, first=first, edits=batch)
        await self.sync()

    async def run_out_the_sand(self):
        while self.phase == "performing":
            await self.server.let_pass(20_000)
            await self.sync()

    async def finish_turn(self):
        """From any phase. Nobody steals, and the first side does a card better than the rest."""
        if self.phase == "appointing":
            await self.play("name-host")
        if self.phase == "ready":
            await self.play("turn-timer")
            if self.game["side"] == 0:
                await self.announce(["one-word"])
                await self.play("mark-guessed")
        await self.run_out_the_sand()
        while self.phase == "stealing":
            await self.play("decline-steal")
        await self.play("move-on")


async def pick(phone):
    """Keep the first card of a hand in Pick-and-pass."""
    await phone.sync()
    await phone.play("pick-card", round=phone.table["round"], card=phone.table["hand"][0])
