"""Several phones tap at random, and late. No command may come from a control too new to be seen.

The taps are seeded, but how they fall among the server's answers is up to the machine.
"""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.draft import choose_draft
from tests.browser.night import button, press, text_on

# The shortest time for which ui/tapGuard.ts holds a control back, in milliseconds.
GUARD = 360

# It knows nothing of the guard: it notes when each button got its words, and what each tap sent.
WITNESS = """{
    const CONTROLS = "button, summary, label";
    const born = new WeakMap();
    const witness = (window.witness = {early: 0, commands: []});
    new MutationObserver(() => {
        for (const control of document.querySelectorAll(CONTROLS)) {
            // A form's button is reworded by the player's own choice.
            const words = control.type === "submit" ? "" : control.textContent;
            if (born.get(control)?.words === words) continue;
            born.set(control, {words, at: performance.now()});
        }
    }).observe(document, {subtree: true, childList: true, characterData: true});

    let down, tapped;
    addEventListener("pointerdown", ({x, y, timeStamp}) => {
        down = timeStamp;
        witness.early += [...document.querySelectorAll("button")].some((control) => {
            const {left, right, top, bottom} = control.getBoundingClientRect();
            const under = left < x && x < right && top < y && y < bottom;
            return under && down - born.get(control).at < GUARD;
        });
    }, true);
    addEventListener("click", ({target, detail}) => {
        const seen = born.get(target.closest(CONTROLS));
        tapped = detail > 0 && seen && {words: seen.words, age: down - seen.at};
    }, true);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const {command} = JSON.parse(text);
        if (command && tapped) witness.commands.push({...tapped, command});
        if (command) tapped = null;
        send.call(this, text);
    };
}""".replace("GUARD", str(GUARD))

# Where a finger might aim: at the open sheet if there is one, and mostly at the main buttons.
TARGETS = """() => {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main");
    return [...(within?.querySelectorAll("button:enabled, [type=radio]") ?? [])].flatMap((part) => {
        const {x, y, width, height} = part.getBoundingClientRect();
        const place = [x + width / 2, y + height / 2];
        return place[1] < innerHeight ? Array(part.closest(".dock") ? 4 : 1).fill(place) : [];
    });
}"""


def start_game(night, game, players):
    device = {"human_pace": True, "before": lambda page: page.add_init_script(WITNESS)}
    phones = night.room(*["Ann", "Bo", "Cy", "Dee"][:players], **device)
    if game == "pick-and-pass":
        choose_draft(phones[0])
    else:
        phones[0].get_by_role("radio", name="Quick").click()
        expect(text_on(phones[-1], "2 turns")).to_be_visible()
    press(phones[0], "Start")
    return phones


def tap_until(done, night, phones, random):
    """Each tap is aimed at what its phone showed before the others' taps, and some are doubled."""
    while not done():
        aims = [(phone, phone.evaluate(TARGETS)) for phone in phones]
        if random.random() < 0.03:
            night.skip(150)
        for phone, targets in random.sample(aims, len(aims)):
            if targets:
                place = random.choice(targets)
                for _ in range(random.choice([1, 1, 2])):
                    phone.touchscreen.tap(*place)


def witnessed(phones):
    notes = [phone.evaluate("witness") for phone in phones]
    return sum(n["early"] for n in notes), [sent for n in notes for sent in n["commands"]]


def assert_nothing_was_sent_early(phones):
    early, commands = witnessed(phones)
    assert [sent for sent in commands if sent["age"] < GUARD - 1] == []
    assert early > 0 and commands


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize(("game", "players"), [("pick-n-choose", 4), ("pick-and-pass", 3)])
def test_a_whole_game_of_random_taps(night, game, players):
    phones = start_game(night, game, players)
    rematch = button(phones[0], re.compile("Rematch"))
    tap_until(rematch.count, night, phones, Random(2))
    assert_nothing_was_sent_early(phones)
    sent = [sent["command"]["type"] for sent in witnessed(phones)[1]]
    assert sent.count("start") == 1
