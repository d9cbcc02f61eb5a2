"""The TV's music, measured since nobody is listening, and the rules acted out."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import button, inspect, press, see, text_on
from tests.browser.party import announce, look, start, turn_timer, volunteer

CUES = ["lobby", "thinking", "turn", "hurry", "spin", "sneak", "win"]

# Plays a cue into an offline context, asks for silence near the end, and gives levels in dBFS.
RENDER = """async ([cue, seconds]) => {
    const {name} = performance.getEntriesByType("resource").find((e) => /MusicSwitch/.test(e.name));
    const rate = 22050, audio = new OfflineAudioContext(1, (seconds + 1) * rate, rate);
    const player = new (await import(name)).Player(audio);
    player.play(cue);
    for (let at = 1; at <= seconds; at++) {
        audio.suspend(at).then(() => {
            at < seconds ? player.keepUp() : player.play(null);
            audio.resume();
        });
    }
    const samples = (await audio.startRendering()).getChannelData(0);
    const played = samples.subarray(0, seconds * rate);
    const decibels = (level) => 20 * Math.log10(level + 1e-9);
    const peak = (part) => decibels(part.reduce((most, x) => Math.max(most, Math.abs(x)), 0));
    return {
        peak: peak(played),
        mean: decibels(Math.sqrt(played.reduce((sum, x) => sum + x * x, 0) / played.length)),
        after: peak(samples.subarray((seconds + 0.15) * rate)),
    };
}"""

# Holds sound back until a key is pressed, as a TV does, and puts a meter before the speakers.
_METER = """{
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            this.suspend();
            const meter = new AnalyserNode(this, {fftSize: 32768});
            Object.defineProperty(this, "destination", {value: meter});
            window.heard = () => {
                const samples = new Float32Array(meter.fftSize);
                meter.getFloatTimeDomainData(samples);
                return samples.some((sample) => Math.abs(sample) > 0.001);
            };
        }
        get state() { return window.pressed ? super.state : "suspended"; }
        resume() { return window.pressed && super.resume(); }
    };
    addEventListener("keydown", () => (window.pressed = true), true);
}"""


def expect_sound(tv, heard):
    tv.wait_for_function("(wanted) => heard() === wanted", arg=heard, polling=100)


@pytest.mark.slow
def test_the_rules_are_shown_and_the_music_gives_way_to_a_hum(night):
    ann, bo = night.room("Ann", "Bo")
    tv = night.tv(before=lambda page: page.add_init_script(_METER))
    expect(button(tv, "Press OK for sound")).to_be_visible()
    tv.keyboard.press("Enter")
    expect_sound(tv, True)
    press(tv, "Mute the music")
    expect_sound(tv, False)
    press(tv, "Mute the effects")
    press(tv, "Mute the music")
    expect_sound(tv, True)
    for cue in CUES:
        levels = tv.evaluate(RENDER, [cue, 3 if cue == "spin" else 8])
        assert levels["peak"] < -7 and -36 < levels["mean"] < -23 and levels["after"] < -90, cue

    press(ann, "How to play, in 20 seconds")
    press(ann, "Next")
    expect(ann.locator(".film")).to_contain_text("Harder ways pay more")
    inspect(ann, "rules-phone")
    press(ann, "Show everyone")
    expect(tv.locator(".film")).to_be_visible()
    press(ann, "Skip")
    expect(tv.locator(".film")).to_be_hidden()

    start(ann)
    volunteer(ann, "Ann")
    expect(text_on(ann, "First time?")).to_be_visible()
    inspect(ann, "rules-hint")
    ann.reload()
    see(ann, "You're the Host")
    expect(text_on(ann, "First time?")).to_be_hidden()
    turn_timer(ann)
    look(ann)
    expect_sound(tv, True)
    announce(ann, "Hum")
    expect_sound(tv, False)
    press(ann, "Got it!")
    expect_sound(tv, True)
    assert not bo.evaluate("performance.getEntries().some(({name}) => /MusicSwitch/.test(name))")
