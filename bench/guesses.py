"""A typed turn of Pick 'N' Choose, in which wrong guesses come one at a time. Picknight only."""

from collections.abc import Sequence
from time import perf_counter

from bench import load
from bench.figures import Sample
from bench.party import PartyPhone, PartyTable
from bench.servers import Server
from bench.websocket import Failed

CARDS = 5
WORDS = [
    "gazebo",
    "trombonist",
    "doorknob",
    "quagmire",
    "flagon",
    "turnstile",
    "marmoset",
    "gusset",
    "awning",
    "parapet",
    "sprocket",
    "tureen",
    "gargoyle",
    "ottoman",
    "mandrake",
    "bollard",
    "kumquat",
    "lectern",
    "obelisk",
    "trellis",
    "plinth",
    "gondolier",
    "spittoon",
    "ziggurat",
]
"""Each card gets them all. They are real words, but unlikely to be on a card."""


class _Phone(PartyPhone):
    awaits_guess = False

    def hear(self, message: bytes) -> None:
        super().hear(message)
        if self.awaits_guess and message.startswith((b'{"type":"view"', b'{"type":"patch"')):
            self.awaits_guess = False
            self.table.clients.saw_one()


class GuessingRoom(PartyTable):
    phones: Sequence[_Phone]

    def new_phone(self, seat: int) -> _Phone:
        return _Phone(self, seat)

    async def play_card(self, server: Server, card: int) -> Sample:
        """Only the guesses are timed. Each reaches every phone before the next is made."""
        clients = self.clients
        await load.set_up(server, [self], lambda _: self._turn_to(card))
        async with load.timed(server) as sample:
            for number, word in enumerate(WORDS):
                for phone in self.phones:
                    phone.awaits_guess = True
                # Its `done` is awaited too.
                clients.awaited += len(self.phones) + 1
                sent, guesser = perf_counter(), self.guessers[number % len(self.guessers)]
                guesser.send_move({"type": "make-guess", "turn": 1, "card": card, "text": word})
                await clients.settle()
                sample.delays.append(perf_counter() - sent)
        shown = self.party["slots"][card]["guesses"]
        if len(shown) != len(WORDS):
            raise Failed(f"{len(WORDS)} guesses were made, but a phone shows {shown}")
        return sample

    async def _turn_to(self, card: int) -> None:
        if card:
            await self.play(self.host, "pass-card", card=card - 1)
        await self.announce(card)
        # Or a view that is still on its way would be counted as a guess's.
        for phone in self.phones:
            await phone.ping()
