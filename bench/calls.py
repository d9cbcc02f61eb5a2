"""The delay of a relayed call, from the Host's page to a viewer's. Run: python -m bench.calls

The camera is a canvas that shows the time as a row of stripes, and the microphone is a beep.
"""

import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.apart import begin, device, secure, take
from tests.browser.conftest import FLAGS
from tests.browser.night import Night, ServerProcess, press
from tests.browser.relayed import KEEP_UPLOADS, NO_ROUTE, NO_WEBSOCKET, go_live
from tests.services import require

SECONDS = 10

_PERFORMER = """
navigator.mediaDevices.getUserMedia = async ({video, audio}) => {
    const tracks = [];
    if (video) {
        const canvas = Object.assign(document.createElement("canvas"), {width: 480, height: 360});
        const pen = canvas.getContext("2d");
        setInterval(() => {
            const now = Date.now();
            pen.fillStyle = "tan";
            pen.fillRect(0, 0, 480, 360);
            for (let n = 0; n < 60; n++) {
                pen.fillStyle = `hsl(${n * 47}, 40%, ${25 + n % 50}%)`;
                pen.beginPath();
                pen.arc(240 + 230 * Math.sin(n + now / 900), (n * 83) % 360, 12 + n % 30, 0, 7);
                pen.fill();
            }
            for (let bit = 0; bit < 15; bit++) {
                pen.fillStyle = (now >> bit) & 1 ? "white" : "black";
                pen.fillRect(60 + 24 * bit, 160, 24, 40);
            }
        }, 50);
        tracks.push(...canvas.captureStream().getTracks());
    }
    if (audio) {
        const context = new AudioContext(), output = context.createMediaStreamDestination();
        (window.beep = () => setTimeout(() => {
            const tone = new OscillatorNode(context);
            tone.connect(output);
            tone.start();
            tone.stop(context.currentTime + 0.3);
            (window.beeps ??= []).push(Date.now());
            beep();
        }, 1500 + 200 * Math.random()))();
        tracks.push(...output.stream.getTracks());
    }
    return new MediaStream(tracks);
};
"""

_VIEWER = """async (seconds) => {
    const pictures = [], beeps = [], timers = [];
    const canvas = document.querySelector(".monitor canvas"), pen = canvas?.getContext("2d");
    if (pen) pen.drawImage = (...picture) => {
        CanvasRenderingContext2D.prototype.drawImage.apply(pen, picture);
        const {width, height} = canvas, row = pen.getImageData(0, height / 2, width, 1).data;
        let shown = 0;
        for (let bit = 0; bit < 15; bit++) {
            const x = Math.floor((width - height) / 2 + (height * (bit + 0.5)) / 15);
            shown |= (row[4 * x] > 128) << bit;
        }
        pictures.push((Date.now() - shown) % 2 ** 15);
    };
    const stream = document.querySelector(".monitor video").srcObject;
    if (stream) {
        const ear = new AnalyserNode(new AudioContext()), samples = new Float32Array(ear.fftSize);
        (window.source = ear.context.createMediaStreamSource(stream)).connect(ear);
        let loudAt = Date.now();
        timers.push(setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            if (Math.max(...samples) < 0.3) return;
            if (Date.now() - loudAt > 500) beeps.push(Date.now());
            loudAt = Date.now();
        }, 10));
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    timers.forEach(clearInterval);
    return {pictures, beeps, width: canvas?.width};
}"""


def _delays(name: str, millis: list[int]) -> str:
    if not millis:
        return f"no {name}"
    return f"{name} {statistics.median(millis):.0f} ms, at worst {max(millis)}"


def _measure(host: Any, viewer: Any) -> str:
    viewer.wait_for_selector(".monitor.relayed")
    viewer.wait_for_timeout(2000)
    host.evaluate("uploads.length = 0")
    got = viewer.evaluate(_VIEWER, SECONDS)
    sent, beeps = host.evaluate("[uploads, window.beeps ?? []]")
    millis = sent[-1]["at"] - sent[0]["at"]
    heard = [at - max(beep for beep in beeps if beep < at) for at in got["beeps"]]
    return (
        f"{_delays('picture', got['pictures'])}; {_delays('sound', heard)}; "
        f"{len(got['pictures']) / SECONDS:.1f} pictures a second, {got.get('width') or 0} wide; "
        f"{8 * sum(frame['bytes'] for frame in sent[1:]) / millis:.0f} kbit/s up, "
        f"in {1000 * len(sent) / millis:.0f} messages a second"
    )


def _run(browser: Browser, data: Path, line: str, script: str, kbits: int | None = None) -> None:
    night = secure(Night(browser, ServerProcess(data)))
    try:
        host = night.start_room("Ann", **device(NO_ROUTE + KEEP_UPLOADS + _PERFORMER))
        viewer = night.join("Bo", **device(NO_ROUTE + script))
        if kbits:
            session = viewer.context.new_cdp_session(viewer)
            session.send("Network.enable")
            speeds = {"downloadThroughput": kbits * 125, "uploadThroughput": kbits * 125}
            session.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds}
            )
            viewer.reload()
        begin(host)
        for activity in ("Mime", "Hum", "Clown"):
            take(host, activity)
            go_live(host)
            print(f"{line}, {activity.lower()}: {_measure(host, viewer)}", flush=True)
            press(host, "Pass")
    finally:
        night.close()


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=require("chromium"), args=FLAGS)
        _run(browser, Path(folder, "socket"), "WebSocket", "")
        _run(browser, Path(folder, "polling"), "polling", NO_WEBSOCKET)
        _run(browser, Path(folder, "narrow"), "200 kbit/s", "", 200)


if __name__ == "__main__":
    main()
