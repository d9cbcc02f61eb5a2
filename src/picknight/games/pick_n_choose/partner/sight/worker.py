"""The model as a server uses it: in a process of its own, so that no room waits on it."""

import asyncio
from collections import OrderedDict
from pathlib import Path

from picknight.engine import Millis, Refused
from picknight.errors import BadInput
from picknight.games.pick_n_choose.partner.clues import Scores
from picknight.games.pick_n_choose.partner.knowledge import Words
from picknight.games.pick_n_choose.partner.sight import ranking
from picknight.games.pick_n_choose.partner.sight.prompts import FIRST, IN_ORDER, Subject
from picknight.games.pick_n_choose.partner.status import Sight
from picknight.runtime.services import Services, logger
from picknight.runtime.workers import Workers

NICENESS = 10
RESTART_AFTER: Millis = 60_000
MOST_WAITING = 16
"""Pictures and clues, of all rooms. Any more go unseen."""
MOST_LISTS = 16
"""Lists of words that are studied, or remembered to have been."""


class ModelWorker:
    """`model` is the model's folder, or why there is none. The process starts when first needed."""

    def __init__(self, services: Services, model: Path | Sight) -> None:
        self._services, self._model = services, model
        self._process = Workers(size=1, niceness=NICENESS, queue=MOST_WAITING + MOST_LISTS)
        self._percent: OrderedDict[Words, int] = OrderedDict()
        self._studying = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._waiting = 0
        self._stopped_at: Millis | None = None

    @property
    def installed(self) -> bool:
        return isinstance(self._model, Path)

    def prepare(self, words: Words) -> tuple[Sight, int]:
        """Have these words studied, and say how that is going."""
        if not isinstance(self._model, Path):
            return self._model, 0
        if self._stopped_at is not None:
            if abs(self._services.clock.now() - self._stopped_at) < RESTART_AFTER:
                return "stopped", 0
            self._stopped_at = None
        if words not in self._percent:
            self._percent[words] = 0
            self._services.spawn(self._study(self._model, words))
        self._percent.move_to_end(words)
        if len(self._percent) > MOST_LISTS:
            self._percent.popitem(last=False)
        return "ready" if self._percent[words] == 100 else "studying", self._percent[words]

    async def likeness(self, words: Words, subject: Subject, clue: bytes | str) -> Scores:
        """Empty if the model cannot say just now. Raises `BadInput` for a damaged picture."""
        if self.prepare(words)[0] != "ready" or self._waiting >= MOST_WAITING:
            return {}
        assert isinstance(self._model, Path)
        self._waiting += 1
        try:
            return await self._process.run(ranking.likeness, self._model, words, subject, clue)
        except BadInput:
            raise
        except Exception as error:
            self._stop(error)
            return {}
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._process.close()

    async def _study(self, folder: Path, words: Words) -> None:
        for prompt in IN_ORDER:
            left = len(words)
            while left:
                # One list's first prompt does not queue behind the others' refinements.
                async with self._studying[prompt == FIRST]:
                    if words not in self._percent:
                        return
                    try:
                        left = await self._process.run(ranking.study, folder, prompt, words)
                    except Exception as error:
                        self._stop(error)
                if prompt == FIRST and words in self._percent:
                    self._percent[words] = 100 * (len(words) - left) // len(words)

    def _stop(self, error: Exception) -> None:
        if self._stopped_at is None:
            cause = "its process died" if isinstance(error, Refused) else repr(error)
            logger.warning("The partner's model has stopped (%s). It plays on by clues", cause)
        self._stopped_at = self._services.clock.now()
        self._percent.clear()
        self._process.close()
