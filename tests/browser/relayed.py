"""Reading what a page shows and plays of a relayed call, and what its Host uploads."""

from playwright.sync_api import expect

from tests.browser.apart import KINDS, until
from tests.browser.night import button, press

NO_ROUTE = "window.cutOff = true;"
NO_WEBSOCKET = """
window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} };
"""

# Notes each picture painted, and listens to what the call's own element is given to play.
WATCH = """() => {
    const seen = (window.seen = {pictures: 0, loudest: 0});
    clearInterval(window.listening);
    const monitor = document.querySelector(".monitor.relayed");
    const pen = monitor.querySelector("canvas")?.getContext("2d");
    if (pen) pen.drawImage = (...picture) => {
        CanvasRenderingContext2D.prototype.drawImage.apply(pen, picture);
        seen.pictures++;
    };
    const stream = monitor.querySelector("video").srcObject;
    if (!stream) return;
    const ear = new AnalyserNode((window.ears ??= new AudioContext()), {fftSize: 8192});
    window.source = ears.createMediaStreamSource(stream);
    source.connect(ear);
    const samples = new Float32Array(ear.fftSize);
    window.listening = setInterval(() => {
        ear.getFloatTimeDomainData(samples);
        seen.loudest = Math.max(seen.loudest, ...samples);
    }, 100);
}"""

KEEP_UPLOADS = """
window.uploads = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    const {type, kind} = JSON.parse(text);
    if (type === "send-media") uploads.push({kind, bytes: text.length, at: performance.now()});
    send.call(this, text);
};
"""


# Screens on bare sockets, which cost far less than a page each. They never answer a direct call.
_AUDIENCE = """async ([code, count]) => {
    window.audience = [];
    while (audience.length < count) {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        const send = (message) => socket.send(JSON.stringify(message));
        const frames = {video: 0, audio: 0};
        const token = `token-of-bare-screen-${audience.push(frames)}`;
        let reminder;
        socket.onopen = () => send({type: "hello", code, token, tv: true});
        await new Promise((welcomed) => socket.onmessage = ({data}) => {
            const message = JSON.parse(data);
            if (message.type === "welcome") welcomed();
            if (message.type === "media") {
                frames[message.kind]++;
                send({type: "ask-media", got: message.number});
            }
            if (message.type !== "signalled") return;
            const {call, say, state} = JSON.parse(message.data);
            const tell = (note) =>
                send({type: "signal", to: message.sender, data: JSON.stringify({call, ...note})});
            if (state === "live") tell({say: "want", page: token});
            if (say !== "use-relay" || reminder) return;
            send({type: "ask-media", got: null});
            reminder = setInterval(() => tell({say: "relayed"}), 1000);
        });
    }
}"""


def bare_audience(night, count):
    """Seat that many viewers. The result tells how many frames of each kind each has had."""
    page = night.open()
    page.evaluate(_AUDIENCE, [night.code, count])
    return lambda: page.evaluate("audience")


def audible(page):
    return page.locator(".monitor video").evaluate("video => !video.muted && !video.paused")


def expect_relay(page, activity):
    """Wait until the page has played what that activity carries, and check that it got no more."""
    wanted = ["video" in KINDS[activity], "audio" in KINDS[activity]]
    expect(page.locator(f".monitor.relayed.{activity.lower()}")).to_be_visible()
    page.evaluate(WATCH)
    played = "[seen.pictures >= 3, seen.loudest > 0.05]"
    until(page, lambda: page.evaluate(played), wanted.__eq__)
    until(page, lambda: audible(page), wanted[1].__eq__)


def expect_one_upload(host, activity):
    """Take the Host's next three seconds of frames, and return their kbit/s."""
    host.evaluate("uploads.length = 0")
    sent = until(
        host, lambda: host.evaluate("uploads"), lambda u: u and u[-1]["at"] - u[0]["at"] > 3000
    )
    assert sorted({frame["kind"] for frame in sent}) == KINDS[activity]
    kbits = 8 * sum(frame["bytes"] for frame in sent[1:]) / (sent[-1]["at"] - sent[0]["at"])
    assert kbits <= 400
    return kbits


def go_live(host):
    press(host, "Go live")
    expect(button(host, "Switch off")).to_be_visible()
