"""Storing what a room's watchers notice, without holding up the room."""

from collections.abc import Awaitable, Callable

from picknight.runtime.services import Services


class Saver:
    """Runs `save` in the background, and never twice at once."""

    def __init__(self, services: Services, save: Callable[[], Awaitable[None]]) -> None:
        self._services, self._save = services, save
        self._saving = False

    def start(self) -> None:
        if not self._saving:
            self._saving = True
            self._services.spawn(self._run())

    async def _run(self) -> None:
        try:
            await self._save()
        finally:
            self._saving = False
