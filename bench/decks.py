"""The longest that each deck request holds the event loop, with the largest deck there can be.

Times are the loop's own CPU time, beside that of reading the same file on the loop.
Run as `python -m bench.decks`.
"""

import asyncio
import gc
import json
import secrets
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from msgspec.structs import replace

from picknight.games import GAMES
from picknight.games.pick_n_choose.cards import MAX_DECK
from picknight.games.pick_n_choose.decks import Deck, builtin, read_deck, write_deck
from picknight.games.pick_n_choose.decks.library import readable_deck
from picknight.room.commands import UseDeck
from picknight.runtime.codes import key_of
from picknight.server.config import Config
from picknight.server.http import CONFIG, MANAGER
from picknight.server.limits import Limits
from picknight.server.serving import serving

ROUNDS = 3


async def longest_hold(work: Awaitable[object]) -> float:
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        before = time.thread_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.thread_time() - before)
    task.result()
    return longest


async def main(data: Path) -> None:
    box, token = builtin().cards, secrets.token_urlsafe(16)
    cards = tuple(replace(box[n % len(box)], word=f"word {n}") for n in range(MAX_DECK))
    file = write_deck(Deck("Large", "en", cards), "csv")
    before = time.thread_time()
    read_deck(file)
    whole = time.thread_time() - before
    print(f"{len(file) / 2**20:.1f} MB of CSV; reading it takes {whole * 1000:.0f} ms")
    gc.collect()

    async with serving(
        Config(data, host="127.0.0.1", port=0, limits=Limits().lifted()), GAMES
    ) as app:
        url, opener = (
            f"http://127.0.0.1:{app[CONFIG].port}/api/decks",
            build_opener(ProxyHandler({})),
        )

        async def ask(path: str, body: bytes | None = None) -> Any:
            request = Request(url + path, body, {"Authorization": f"Bearer {token}"})
            return await asyncio.to_thread(lambda: opener.open(request).read())

        def new_card() -> bytes:
            card = {"word": secrets.token_hex(), "question": "", "points": {"mime": "70"}}
            return json.dumps(
                {"was": None, "card": card | {"accept": [], "forbidden": []}}
            ).encode()

        # A little short of full, so that cards can be added.
        id = json.loads(await ask("", file.rsplit(b"\n", ROUNDS + 1)[0]))["id"]
        room = await app[MANAGER].find(
            await app[MANAGER].create(key_of(token), tv=False, settings=None)
        )
        jobs: dict[str, Callable[[], Awaitable[object]]] = {
            "preview": lambda: ask("/preview", file),
            "keep": lambda: ask("", file),
            "list": lambda: ask(""),
            "open": lambda: ask(f"/{id}"),
            "add a card": lambda: ask(f"/{id}/cards", new_card()),
            "download": lambda: ask(f"/{id}/deck.csv"),
            "prices": lambda: ask(f"/{id}/prices"),
            "for print": lambda: readable_deck(app[MANAGER].services.log, id, key_of(token)),
            "use-deck": lambda: room.do(1, secrets.token_hex(6), UseDeck(id)),
        }
        for name, job in jobs.items():
            hold = statistics.median([await longest_hold(job()) for _ in range(ROUNDS)])
            print(f"{name:<11} {hold * 1000:5.1f} ms  {hold / whole:.1%} of reading the file")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
