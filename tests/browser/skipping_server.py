"""The real server as a process that can be killed, on a clock that can skip ahead.

Arguments: the data folder, and JSON of `ahead`, `seed`, `limits` (as `--limit` takes them), `games`
(the module that holds the list), `partner_model` and `Config` fields. Each line of standard input
is a number of milliseconds to skip, and is answered when they have passed.
"""

import asyncio
import json
import sys
from importlib import import_module
from pathlib import Path
from random import Random

from picknight.runtime.clock import DatabaseClock
from picknight.server.config import Config
from picknight.server.http import MANAGER
from picknight.server.limits import Limits
from picknight.server.serving import serving
from tests.harness import let_time_pass


class SkippingClock(DatabaseClock):
    def __init__(self, ahead):
        super().__init__()
        self.skipped = ahead

    def now(self):
        return super().now() + self.skipped

    async def set_by(self, log):
        pass

    def move(self, millis):
        self.skipped += millis


async def serve(data, ahead, seed, limits=(), games="picknight.games", **fields):
    clock = SkippingClock(ahead)
    if model := fields.pop("partner_model", None):
        fields["game_options"] = {"partner_model": Path(model)}
    fields = {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
    fields.setdefault("host", "127.0.0.1")
    config = Config(Path(data), limits=Limits().with_settings(limits), **fields)
    async with serving(config, import_module(games).GAMES, clock=clock, random=Random(seed)) as app:
        print("ready", flush=True)
        while line := await asyncio.to_thread(sys.stdin.readline):
            await let_time_pass(clock, [app[MANAGER]], int(line))
            print("passed", flush=True)


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], **json.loads(sys.argv[2])))
