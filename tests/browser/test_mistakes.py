"""No mistake is final, and no screen says what is untrue."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.apart import begin, expect_marks, line, take
from tests.browser.draft import choose_draft, in_round, keep
from tests.browser.gestures import perform
from tests.browser.night import button, enter, inspect, press, ready, see, text_on
from tests.browser.party import expect_scores, start, turn_timer, volunteer, win_cards
from tests.browser.test_apart import near_miss
from tests.browser.test_connection import Line
from tests.browser.test_surfaces import finger, middles


def end_game(owner):
    press(owner, "Menu")
    press(owner, "End this game")
    button(owner.get_by_role("dialog").last, "End this game").click()


def test_past_turns_are_corrected_and_an_early_end_keeps_its_result_and_gallery(night):
    ann, bo = night.room("Ann", "Bo")
    start(ann)
    volunteer(ann, "Ann")
    press(ann, "Spin the Wheel")
    see(ann, "Ouch")
    turn_timer(ann)
    expect(bo.locator(".score-name")).to_have_text("Ann and Bo")
    word = take(ann, "Drawing")
    perform(ann, [line(0.3)])
    press(ann, "Pass")
    take(ann, "Drawing")
    perform(ann, [line(0.5), line(0.5, "Eraser")])
    press(ann, "Pass")
    points = win_cards(ann, "Mime")
    night.skip(150)

    # Bo moves play on under the owner's open sheet.
    ann.locator("button.review-card.guessed").click()
    press(bo, "Next turn")
    see(bo, "Up next")
    press(ann, "It earns nothing")
    expect(bo.locator(".toast")).to_contain_text("The owner corrected turn 1")
    expect_scores(bo, -100)
    expect(bo.locator(".score-pad tbody th")).to_contain_text("−100")
    inspect(bo, "corrected")
    inspect(ann, "between-turns")

    end_game(ann)
    expect(text_on(bo, "The game was ended early").first).to_be_visible()
    inspect(ann, "ended-early")
    press(ann, "Change game")
    text_on(ann, "Earlier games").click()
    press(ann, "Back to the result")
    press(ann, "Correct a score")
    inspect(ann, "correct-turns")
    press(ann, re.compile("Turn 1, Ann"))
    expect(ann.locator("dialog .review-card")).to_have_count(5)
    inspect(ann, "correct-cards")
    ann.locator("dialog .review-card").nth(2).click()
    inspect(ann, "correct-choices")
    press(ann, "Mime (as played)")
    expect(ann.locator("dialog .review-card.guessed")).to_contain_text(f"+{points}")
    press(ann, "Close")

    press(bo, "Gallery")
    expect(text_on(bo, "Hanging the pictures")).to_be_hidden()
    expect(bo.locator(".exhibit bdi")).to_have_text([word])
    press(ann, "Rematch")
    expect(text_on(bo, "The next game has started")).to_be_visible()
    expect_marks(bo, at=middles(0.3), within=".exhibit.drawing")
    inspect(bo, "gallery-after-rematch")
    press(bo, "Go to it")
    expect(bo.get_by_role("dialog")).to_be_hidden()


@pytest.mark.slow
def test_a_close_guess_stays_put_a_flag_shows_and_a_blank_board_says_so(night):
    ann, bo, cy = night.room("Ann", "Bo", "Cy")
    tv = night.tv()
    begin(ann)
    word = take(ann, "Drawing")
    pad = ann.locator(".surface-editor canvas").bounding_box()
    enter(cy, "Your guess", close := near_miss(word))
    accept = ready(button(ann, f"Accept {close}"))
    place = accept.bounding_box()
    accept.evaluate("""button => new MutationObserver(() => window.held = true)
        .observe(button, {attributeFilter: ["data-new"]})""")
    for guess in ("a very long and entirely wrong guess", "another wrong one", "zzyzx road"):
        enter(cy, "Your guess", guess)
        expect(ann.locator(".guesses li").first).to_contain_text(guess)
    inspect(tv, "four-guesses-tv")
    expect(tv.locator(".guesses li").nth(3)).to_be_in_viewport(ratio=1)
    expect(text_on(tv, "a very long and entirely wrong guess")).to_be_in_viewport(ratio=1)
    press(bo, "Flag a foul")
    press(bo, "Letters or numbers")
    expect(text_on(ann, "Flagged: letters or numbers")).to_be_visible()
    assert (accept.bounding_box(), ann.evaluate("window.held")) == (place, None)
    assert ann.locator(".surface-editor canvas").bounding_box() == pad
    inspect(ann, "close-guess")
    accept.click()

    take(ann, "Clay")
    press(bo, "Flag a foul")
    night.skip(150)
    press(bo, "Talking")
    expect(text_on(bo, "The Host left the clay untouched")).to_be_visible()
    inspect(bo, "blank-steal")
    inspect(tv, "blank-steal-tv")


@pytest.mark.slow
def test_offline_strokes_outlast_a_pass_and_a_resting_hand_leaves_no_mark(night):
    wire = Line()
    ann = night.start_room("Ann", before=wire.carry)
    bo = night.join("Bo")
    begin(ann)
    take(ann, "Drawing")
    perform(ann, [line(0.2)])
    session = ann.context.new_cdp_session(ann)

    def touch(y):
        for kind, x in (("touchStart", 0.3), ("touchMove", 0.5), ("touchMove", 0.7)):
            finger(ann, session, kind, x, y)

    touch(0.3)
    expect_marks(bo, at=middles(0.3))
    session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect_marks(bo, at=middles(0.2), not_at=middles(0.3))

    wire.cut()
    perform(ann, [line(0.7)])
    box = ann.locator(".surface-editor canvas").bounding_box()
    pen = {"x": box["x"] + 30, "y": box["y"] + 90, "pointerType": "pen", "button": "left"}
    for kind in ("mousePressed", "mouseReleased"):
        session.send("Input.dispatchMouseEvent", {"type": kind, **pen})
    touch(0.5)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    press(ann, "Pass")
    ann.evaluate("dispatchEvent(new Event('online'))")
    see(ann, "Take a card")
    end_game(ann)
    press(bo, "Gallery")
    expect_marks(bo, at=middles(0.2, 0.7), not_at=middles(0.3, 0.5), within=".exhibit")


def test_a_draft_ended_early_has_a_result(night):
    [ann] = night.room("Ann")
    choose_draft(ann)
    press(ann, "Start")
    keep(ann)
    in_round(ann, 2)
    end_game(ann)
    expect(text_on(ann, "The game was ended early").first).to_be_visible()
    expect(button(ann, "Rematch")).to_be_visible()
    expect(button(ann, "Look back at the picks")).to_have_count(0)
    inspect(ann, "draft-ended-early")
