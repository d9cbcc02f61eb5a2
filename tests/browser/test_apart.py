"""A whole game apart, on four phones and a TV, judged by what the other devices show."""

import re

import pytest
from playwright.sync_api import expect

from picknight.words import gives_away, judge_guess, shares_root
from tests.browser.apart import (
    KINDS,
    SMALL_TV,
    capturing,
    choose_apart,
    device,
    expect_call,
    expect_marks,
    expect_off_air,
    let_turns_lapse,
    line,
    secure,
    take,
)
from tests.browser.gestures import ball, perform
from tests.browser.night import PHONE, button, enter, inspect, press, see, text_on
from tests.browser.party import expect_scores, start, turn_timer, volunteer


def worth(host):
    return int(host.locator(".activity-tag b").inner_text())


def near_miss(word):
    tries = (word[:cut] + tail for cut in range(len(word), 1, -1) for tail in ("", "qx"))
    return next(guess for guess in tries if judge_guess(guess, word) == "close")


def relative(word):
    """One word that shares the word's root without giving it away."""
    endings = ("less", "like", "ish", "er", "ing", "ful", "y")
    tries = (part + ending for part in word.split() for ending in endings)
    return next(c for c in tries if shares_root(c, word) and not gives_away(c, [word]))


@pytest.mark.slow
def test_a_game_apart_with_all_nine_activities(night):
    secure(night)
    ann, bo = night.room("Ann", "Bo", **device())
    cy = night.join("Cy", **device(size=PHONE, color_scheme="dark"))
    dee, tv = night.join("Dee", **device()), night.tv(**device(viewport=SMALL_TV))
    heard = []
    for page in (bo, tv):
        page.on("websocket", lambda ws: ws.on("framereceived", heard.append))
        page.evaluate("socket.close()")
    choose_apart(ann)
    start(ann, youngest="Ann")
    scores = [0, 0]

    calls = (("Mime", ann, "Ann", cy), ("Hum", dee, "Dee", bo), ("Clown", cy, "Cy", ann))
    for turn, (activity, host, name, guesser) in enumerate(calls):
        volunteer(host, name)
        turn_timer(host)
        word = take(host, activity)
        scores[turn % 2] += worth(host)
        expect(text_on(host, "Picknight records nothing")).to_be_visible()
        expect(text_on(tv, f"{name} is about to switch on")).to_be_visible()
        assert capturing(host) == []
        press(host, "Go live")
        for page in {ann, bo, cy, dee, tv} - {host}:
            assert expect_call(page, activity)["servers"] == []
            expect(page.locator(".face-frame")).to_have_count(int(activity == "Clown"))
        expect(text_on(host, "You are live, 4")).to_be_visible()
        assert capturing(host) == KINDS[activity]
        if activity == "Hum":
            settings = host.evaluate("captured.at(-1).getSettings()")
            filters = ("noiseSuppression", "echoCancellation", "autoGainControl")
            assert [settings[name] for name in filters] == [False] * 3
        enter(guesser, "Your guess", word.upper())
        expect_scores(tv, *scores)
        expect_off_air(host)
        night.skip(150)
        press(ann, "Next turn")
    owls, foxes = scores

    # Bo is the Host, and Dee guesses. Ann and Cy may steal.
    volunteer(bo, "Bo")
    turn_timer(bo)
    word = take(bo, "Two words")
    enter(bo, "One or two words", "rather peculiar")
    for page in (dee, tv):
        expect(page.locator(".poster")).to_have_text("rather peculiar")
    foxes += worth(bo)
    enter(dee, "Your guess", word)

    word = take(bo, "Question")
    foxes += worth(bo)
    expect(dee.locator(".poster")).to_have_text(bo.locator(".question").inner_text())
    press(bo, "Keep going!")
    expect(dee.locator(".gesture")).to_have_text("Keep going!")
    enter(dee, "Your guess", word)

    word = take(bo, "Wire")
    foxes += worth(bo)
    perform(bo, [line(0.3, "Lay")])
    for page in (dee, ann, tv):
        expect_marks(page, at=[(0.5, 0.3)], not_at=[(0.5, 0.5)])
    enter(dee, "Your guess", word)

    word = take(bo, "Clay")
    owls += worth(bo)
    perform(bo, [ball(0.5, 0.4, 0.15)])
    clay = {"at": [(0.5, 0.4), (0.4, 0.4)], "not_at": [(0.2, 0.2)]}
    for page in (dee, ann, tv):
        expect_marks(page, **clay)

    night.skip(150)
    for page in (ann, cy, tv):
        see(page, "Owls can steal")
        expect_marks(page, **clay)
    enter(cy, "Whisper to your side", "a dumpling, surely")
    expect(text_on(ann, "a dumpling, surely")).to_be_visible()
    inspect(ann, "apart-steal")
    enter(ann, "Your one answer", word)
    expect_scores(tv, owls, foxes)
    expect_scores(bo, owls, foxes)
    assert any("rather peculiar" in frame for frame in heard)
    assert not [frame for frame in heard if "a dumpling, surely" in frame]
    press(ann, "Next turn")

    # Cy is the Host, and Ann guesses.
    volunteer(cy, "Cy")
    turn_timer(cy)
    word = take(cy, "Drawing")
    perform(cy, [line(0.4)])
    for page in (ann, bo, tv):
        expect_marks(page, at=[(0.5, 0.4)], not_at=[(0.5, 0.6)])
    press(bo, "Flag a foul")
    press(bo, "Letters or numbers")
    enter(ann, "Your guess", near_miss(word))
    expect(cy.locator(".guesses .close")).to_contain_text("close")
    for page in (ann, bo, tv):
        expect(page.locator(".guesses li")).to_have_text([f"Ann {near_miss(word)}"])
    press(cy, "Almost!")
    for page in (ann, tv):
        expect(page.locator(".gesture")).to_have_text("Almost!")
    flagged = worth(cy)
    cy.locator(".guesses button").click()
    expect_scores(tv, owls + flagged, foxes)

    word = take(cy, "One word")
    owls += worth(cy)
    enter(cy, "One word", "quite another matter")
    expect(text_on(cy, "That is 3 words, and you may give 1.")).to_be_visible()
    enter(cy, "One word", max(word.split(), key=len))
    expect(text_on(cy, "That clue is the answer")).to_be_visible()
    enter(cy, "One word", relative(word))
    expect(text_on(cy, "seems to share a root")).to_be_visible()
    expect(ann.locator(".poster")).to_have_text("The clue is coming…")
    press(cy, "Give it anyway")
    expect(ann.locator(".poster p")).to_have_text(relative(word))
    for page in (bo, tv):
        warning = f"The Host gave “{relative(word)}” in spite of a warning."
        expect(text_on(page, warning)).to_be_visible()
    inspect(bo, "apart-overruled")
    enter(ann, "Your guess", word)
    see(cy, "Take a card")
    night.skip(150)

    expect(text_on(tv, "Flagged: letters or numbers")).to_be_visible()
    expect(bo.locator(".headline")).to_contain_text("unless you call it a foul")
    inspect(bo, "apart-flagged")
    press(bo, "Foul: no points")
    expect_scores(tv, owls, foxes)
    press(bo, "Next turn")

    let_turns_lapse(night, (dee, "Dee"), (ann, "Ann"), (bo, "Bo"))
    see(tv, f"{'Owls' if owls > foxes else 'Foxes'} win!")
    expect(text_on(tv, re.compile(r"The gallery: \d of 3"))).to_be_visible()
    inspect(tv, "apart-over-tv")
    expect(button(dee, "Gallery")).to_be_visible()
