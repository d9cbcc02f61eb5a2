"""Playing apart: starting such a game, and reading what a device's canvas and call really hold."""

import time

from playwright.sync_api import expect

from tests.browser.gestures import Stroke
from tests.browser.night import press, see, text_on
from tests.browser.party import announce, look, more_options, start, turn_timer, volunteer

# Keeps every connection and captured track in sight, and lets ICE try no address but loopback.
_WATCH_CALLS = """
window.peers = [];
window.captured = [];
const loopback = (line) => !/candidate:/.test(line) || line.split(" ")[4] === "127.0.0.1";
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
        super({...settings, iceTransportPolicy: window.icePolicy ?? "all"});
        peers.push(this);
    }
    async addIceCandidate(init) {
        if (loopback(init.candidate) && !window.cutOff) await super.addIceCandidate(init);
    }
    setRemoteDescription({type, sdp}) {
        const lines = sdp.split("\\r\\n").filter(loopback);
        return super.setRemoteDescription({type, sdp: lines.join("\\r\\n")});
    }
};
if (navigator.mediaDevices) {
    const capture = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
        // A slow camera, since one machine encodes and decodes for every device.
        const stream = await capture({...wish, video: wish.video && {...wish.video, frameRate: 5}});
        captured.push(...stream.getTracks());
        return stream;
    };
}
"""

_RECEIVED = """async () => {
    const peer = peers.findLast(({connectionState}) => connectionState === "connected");
    const video = document.querySelector(".monitor video");
    if (!peer || !video?.srcObject) return null;
    const stats = [...(await peer.getStats()).values()];
    const inbound = (kind) => stats.find((s) => s.type === "inbound-rtp" && s.kind === kind);
    const byId = (id) => stats.find((s) => s.id === id);
    const pair = byId(stats.find((s) => s.type === "transport").selectedCandidatePairId);
    const ends = [pair?.localCandidateId, pair?.remoteCandidateId].map(byId);
    return {
        kinds: peer.getReceivers().map(({track}) => track.kind).sort(),
        frames: video.getVideoPlaybackQuality().totalVideoFrames,
        energy: inbound("audio")?.totalAudioEnergy ?? 0,
        audible: !video.muted && !video.paused,
        route: ends.map((end) => `${end?.candidateType} ${end?.address}`),
        servers: peer.getConfiguration().iceServers.flatMap(({urls}) => urls),
    };
}"""

_PIXELS = """(canvas, points) => points.map(([x, y]) => [...canvas.getContext("2d")
    .getImageData(x * canvas.width, y * canvas.height, 1, 1).data])"""

_KEEP_SOCKET = """
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.socket = this;
    }
};
"""

SMALL_TV = {"width": 960, "height": 540}
KINDS = {"Mime": ["video"], "Hum": ["audio"], "Clown": ["audio", "video"]}


def device(script="", **options):
    """Options for a device that may use its camera. `script` runs before each of its pages."""
    return {
        "permissions": ["camera", "microphone"],
        "before": lambda page: page.add_init_script(_WATCH_CALLS + _KEEP_SOCKET + script),
        **options,
    }


def secure(night):
    """Browsers trust 127.0.0.1 as they trust HTTPS."""
    night.url = f"http://127.0.0.1:{night.server.port}/"
    return night


def choose_apart(owner):
    more_options(owner)
    text_on(owner, "Apart", exact=True).click()
    expect(owner.get_by_role("radio", name="Apart")).to_be_checked()


def begin(ann):
    """Start a game apart, as far as the owner Ann's first turn with the sand running."""
    choose_apart(ann)
    start(ann, youngest="Ann" if text_on(ann, "They start").count() else None)
    volunteer(ann, "Ann")
    turn_timer(ann)


def take(host, activity):
    """Start on the next card, and return its word."""
    word = look(host)
    announce(host, activity)
    return word


def return_to(host, card):
    press(host, "Pass")
    host.locator(".cards > li").nth(card).get_by_role("button").click()


def let_turns_lapse(night, *turns):
    """Each turn is a page and its Host's name. The last ends the game."""
    for number, (host, name) in enumerate(turns, 1):
        volunteer(host, name)
        turn_timer(host)
        night.skip(150)
        press(night.pages[0], "See the result" if number == len(turns) else "Next turn")


def until(page, read, holds=bool):
    """Wait for `read()` to give a value that `holds`, and return it."""
    deadline = time.monotonic() + 30
    while not holds(value := read()):
        assert time.monotonic() < deadline, f"still {value}"
        page.wait_for_timeout(50)
    return value


def expect_call(page, activity):
    """Wait until the page has played what that activity carries, and check that it got no more."""
    kinds = KINDS[activity]

    def playing(got):
        return (
            got
            and ("video" not in kinds or got["frames"] >= 3)
            and ("audio" not in kinds or got["energy"] > 0.001)
        )

    got = until(page, lambda: page.evaluate(_RECEIVED), playing)
    assert got["kinds"] == kinds
    assert (got["frames"] > 0, got["energy"] > 0) == ("video" in kinds, "audio" in kinds)
    assert got["audible"] == ("audio" in kinds)
    return got


def capturing(page):
    return page.evaluate("captured.filter(t => t.readyState === 'live').map(t => t.kind).sort()")


def expect_off_air(host):
    until(host, lambda: capturing(host), lambda kinds: kinds == [])
    assert host.evaluate("peers.every(peer => peer.connectionState === 'closed')")


def marked(page, points, within=".stage"):
    """Whether each point differs plainly from the canvas's bare top edge."""
    canvas = page.locator(f"{within} canvas")
    bare, *colours = canvas.evaluate(_PIXELS, [(0.9, 0.05), *points])
    if not bare[3]:
        return None
    return [max(abs(a - b) for a, b in zip(bare, c, strict=True)) > 40 for c in colours]


def expect_marks(page, at=(), not_at=(), within=".stage"):
    wanted = [True] * len(at) + [False] * len(not_at)
    until(page, lambda: marked(page, [*at, *not_at], within), lambda marks: marks == wanted)


def line(y, tool="Pencil"):
    """A level stroke, which passes through (0.5, y)."""
    return Stroke(tool, 0.2, [(0.3, y), (0.7, y)])


def resume(night, *pages):
    night.server.start()
    for page in pages:
        see(page, "The server was away")
    press(night.pages[0], "Resume")
