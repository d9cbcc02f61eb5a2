"""The bus over the publish and subscribe commands of Redis or Valkey."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from picknight.errors import BadInput
from picknight.store.bus import Listener

logger = logging.getLogger(__name__)

# A quiet connection is tried this often, and one that owes an answer for this long is dead.
PING_SECONDS = 1.0
TIMEOUT_SECONDS = 3.0
RETRY_SECONDS = 0.25
# Past either limit, the oldest unsent messages are dropped.
QUEUE_MESSAGES = 10_000
QUEUE_BYTES = 16 * 2**20
_PIPELINE = 256
_FAILURES = (RedisError, OSError)


class RedisBus:
    """One connection publishes and one listens. Each is replaced whenever it fails."""

    def __init__(self, pool: ConnectionPool) -> None:
        self._pool = pool
        # The broker shares channels among its numbered databases; two sites should not.
        self._prefix = f"picknight:{pool.connection_kwargs.get('db', 0)}:"
        # Leads every message, since the broker sends our own back to us.
        self._sender = secrets.token_bytes(8)
        self._outgoing: deque[tuple[str, bytes]] = deque()
        self._outgoing_bytes = 0
        self._to_publish = asyncio.Event()
        self._listeners: dict[bytes, Listener] = {}
        self._changed: set[bytes] = set()
        self._to_subscribe = asyncio.Event()
        self._away: set[str] = set()
        self._closing = False
        self._tasks: list[asyncio.Task[None]] = []

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            bus = cls(ConnectionPool.from_url(url, protocol=2, socket_timeout=None))
            link = bus._new_connection()
        except (ValueError, TypeError, RedisError):
            # The driver's own message quotes the URL.
            raise BadInput(
                "The broker URL cannot be read. Write it as redis://:password@host:6379"
            ) from None
        try:
            await bus._send(link, [])
        except (*_FAILURES, UnicodeError) as error:
            raise BadInput(f"Cannot use the broker: {_reason(error)}.") from error
        finally:
            await link.disconnect(nowait=True)
        bus._tasks = [
            asyncio.create_task(bus._stay_connected("publishing", bus._publish_queue)),
            asyncio.create_task(bus._stay_connected("listening", bus._listen)),
        ]
        return bus

    @property
    def connected(self) -> bool:
        return not self._away

    def publish(self, topic: str, message: bytes) -> None:
        self._outgoing.append((topic, message))
        self._outgoing_bytes += len(message)
        while len(self._outgoing) > QUEUE_MESSAGES or self._outgoing_bytes > QUEUE_BYTES:
            self._take()
        self._to_publish.set()

    def subscribe(self, topic: str, listener: Listener) -> None:
        channel = self._channel(topic)
        self._listeners[channel] = listener
        self._changed.add(channel)
        self._to_subscribe.set()

    def unsubscribe(self, topic: str) -> None:
        channel = self._channel(topic)
        if self._listeners.pop(channel, None) is not None:
            self._changed.add(channel)
            self._to_subscribe.set()

    async def close(self) -> None:
        """What is already published gets a moment to leave."""
        self._closing = True
        self._listeners.clear()
        self._to_publish.set()
        await asyncio.wait(self._tasks[:1], timeout=PING_SECONDS)
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    def _channel(self, topic: str) -> bytes:
        return (self._prefix + topic).encode(errors="surrogatepass")

    def _new_connection(self) -> AbstractConnection:
        link: AbstractConnection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        return link

    def _take(self) -> tuple[str, bytes]:
        topic, message = self._outgoing.popleft()
        self._outgoing_bytes -= len(message)
        return topic, message

    async def _stay_connected(
        self, job: str, work: Callable[[AbstractConnection], Awaitable[None]]
    ) -> None:
        while True:
            link = self._new_connection()
            try:
                await work(link)
            except* Exception as failure:
                if job not in self._away:
                    self._away.add(job)
                    logger.warning("Lost the broker (%s): %s", job, _reason(failure.exceptions[0]))
            finally:
                await link.disconnect(nowait=True)
            if self._closing:
                return
            await asyncio.sleep(RETRY_SECONDS)

    def _mark_connected(self, job: str) -> None:
        if job in self._away:
            self._away.remove(job)
            logger.info("The broker is back (%s)", job)

    async def _publish_queue(self, link: AbstractConnection) -> None:
        try:
            while self._outgoing or not self._closing:
                batch = [self._take() for _ in range(min(len(self._outgoing), _PIPELINE))]
                await self._send(link, batch)
                self._mark_connected("publishing")
                if not self._outgoing and not self._closing:
                    await _wait_for(self._to_publish)
        finally:
            # Live traffic from the start of an outage would only mislead at its end.
            self._outgoing.clear()
            self._outgoing_bytes = 0

    async def _send(self, link: AbstractConnection, batch: list[tuple[str, bytes]]) -> None:
        """Publish in one round trip. An empty batch tests the link, and our right to publish."""
        commands = [
            ("PUBLISH", self._channel(topic), self._sender + message) for topic, message in batch
        ] or [("PUBLISH", b"picknight:ping", b"")]
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await link.send_packed_command(link.pack_commands(commands), check_health=False)
            for _ in commands:
                await link.read_response()

    async def _listen(self, link: AbstractConnection) -> None:
        self._changed = set(self._listeners)
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await link.connect()  # type: ignore[no-untyped-call]
        async with asyncio.TaskGroup() as group:
            group.create_task(self._send_subscriptions(link))
            group.create_task(self._receive(link))

    async def _send_subscriptions(self, link: AbstractConnection) -> None:
        # Sending on a link that has dropped would reconnect it, without its subscriptions.
        while link.is_connected:
            commands = [
                ("SUBSCRIBE" if channel in self._listeners else "UNSUBSCRIBE", channel)
                for channel in self._changed
            ] or [("PING", b"")]
            self._changed.clear()
            await link.send_packed_command(link.pack_commands(commands), check_health=False)
            if not self._changed:
                await _wait_for(self._to_subscribe)

    async def _receive(self, link: AbstractConnection) -> None:
        while True:
            async with asyncio.timeout(PING_SECONDS + TIMEOUT_SECONDS):
                reply = await link.read_response()
            self._mark_connected("listening")
            match reply:
                case [b"message", channel, message] if not message.startswith(self._sender):
                    self._deliver(channel, message[len(self._sender) :])
                case [b"subscribe", channel, _]:
                    self._deliver(channel, b"")

    def _deliver(self, channel: bytes, message: bytes) -> None:
        if (listener := self._listeners.get(channel)) is not None:
            try:
                listener(message)
            except Exception:
                logger.exception("A listener on the bus failed")


async def _wait_for(wake: asyncio.Event) -> None:
    """Wait to be woken, or until it is time to try the connection."""
    wake.clear()
    with suppress(TimeoutError):
        async with asyncio.timeout(PING_SECONDS):
            await wake.wait()


def _reason(error: BaseException) -> str:
    return str(error).rstrip(".") or "it did not answer in time"
