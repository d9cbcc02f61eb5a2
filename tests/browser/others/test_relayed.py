"""A relayed clown, seen and heard in the other browsers."""

import asyncio
import math
from base64 import b64encode

import pytest

from tests.browser.night import PHONE, TV
from tests.browser.others import engines
from tests.runtime.helpers import performing, send_frame

pytestmark = pytest.mark.slow

# As a Safari Host would send it.
_RED_JPEG = """() => {
    const canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
    pen.fillStyle = "red";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
_TONE = b64encode(bytes(128 + round(120 * math.sin(at / 8)) for at in range(1200))).decode()

_RED = """() => {
    const canvas = document.querySelector(".monitor canvas");
    const [red, green] = canvas.getContext("2d").getImageData(9, 9, 1, 1).data;
    return red > 200 && green < 50 && canvas.offsetHeight > 50;
}"""
_LOUD = """() => {
    const video = document.querySelector(".monitor video");
    if (!window.ear) {
        window.ear = new AnalyserNode(new AudioContext());
        (window.source = ear.context.createMediaStreamSource(video.srcObject)).connect(ear);
    }
    const samples = new Uint8Array(ear.fftSize);
    ear.getByteTimeDomainData(samples);
    return !video.muted && !video.paused && Math.max(...samples) > 160;
}"""


@pytest.mark.parametrize(
    ("engine", "size"),
    [(engines.chromium_77, TV), (engines.webkit, PHONE), (engines.firefox, PHONE)],
)
async def test_a_relayed_call_plays(server, tmp_path, engine, size):
    host, *_ = await performing(server, "clown")
    async with engine(tmp_path / "browser", size) as viewer:
        await viewer.open(f"{server.url}#{host.code}/tv")
        picture = await viewer.run(_RED_JPEG)

        async def perform():
            while True:
                await send_frame(host, "video", picture)
                await send_frame(host, "audio", _TONE)
                await asyncio.sleep(0.1)

        async with asyncio.TaskGroup() as group:
            performance = group.create_task(perform())
            await viewer.see(".monitor canvas")
            await viewer.until(_RED)
            # Any key lets a page play sound.
            await viewer.run(
                "() => (document.querySelector('.monitor-tap button') || document.body).focus()"
            )
            await viewer.press("Enter")
            # Firefox starts no audio on a machine with no sound card.
            if engine is not engines.firefox:
                await viewer.until(_LOUD)
            await viewer.inspect(f"relayed-{engine.__name__}")
            performance.cancel()
