"""Pick-and-pass at one table."""

import json
import re

from playwright.sync_api import expect

from picknight.games import GAMES
from picknight.records import replay
from tests.browser.draft import (
    OVER,
    choose_draft,
    doubled_text,
    hand,
    in_round,
    keep,
    option,
    play_rounds,
    record,
    seat,
)
from tests.browser.night import PHONE, button, enter, inspect, press, see, text_on

SUITS = """cards => cards.map(
    card => [card.ariaLabel.split(" ")[0], card.lastElementChild.getAttribute("d")])"""


def test_a_whole_game_with_a_reload_and_a_killed_server(night):
    ann, bo = night.room("Ann", "Bo")
    cy, tv = night.join("Cy", size=PHONE, color_scheme="dark"), night.tv()
    choose_draft(ann)
    option(ann, "4 seats")
    expect(text_on(bo, "Grabs whatever scores most")).to_be_visible()
    inspect(bo, "draft-lobby-guest")
    press(ann, "Start")

    see(ann, "Keep one card")
    expect(seat(ann, "Bo")).to_contain_text("gets your cards")
    expect(seat(ann, "Gobbler")).to_contain_text("passes to you")
    dealt = hand(ann)
    keep(ann, dealt[0])
    see(tv, "Waiting for Bo and Cy")
    kept = keep(ann, dealt[3])
    expect(text_on(ann, f"Keeping {kept}")).to_be_visible()
    for page in (bo, tv):
        expect(seat(page, "Ann").get_by_role("img", name="has picked")).to_be_visible()
        expect(page.get_by_role("img", name=re.compile("|".join(dealt)))).to_have_count(0)
    keep(bo)

    # A tap alone is not the table's last pick.
    cy.get_by_role("radio").first.check()
    cy.reload()
    see(cy, "Keep one card")
    in_round(cy, 1)
    keep(cy)
    in_round(bo, 2)
    assert hand(bo) == [card for card in dealt if card != kept]
    expect(seat(tv, "Ann").get_by_role("img", name=kept)).to_be_visible()

    play_rounds([ann, bo, cy], [2])
    in_round(ann, 3)
    kept = keep(ann)
    see(tv, "Waiting for Bo and Cy")
    cy.get_by_role("radio").nth(1).check()
    for name, page in {"ann": ann, "cy": cy, "tv": tv}.items():
        inspect(page, f"draft-picking-{name}")
    cy.set_viewport_size({"width": 640, "height": 360})
    for part in (cy.locator(".hand"), button(cy, re.compile("^Keep "))):
        expect(part).to_be_in_viewport(ratio=0.99)
    inspect(cy, "draft-landscape")
    cy.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})

    night.server.kill()
    expect(text_on(ann, "Reconnecting…")).to_be_visible()
    night.server.start()
    night.skip(0)
    expect(text_on(ann, "Reconnecting…")).to_be_hidden()
    expect(text_on(ann, f"Keeping {kept}")).to_be_visible()
    play_rounds([bo, cy], [3])
    play_rounds([ann, bo, cy], [4, 5])

    see(tv, OVER)
    suits = {tuple(pair) for pair in tv.locator(".playing-card[role=img]").evaluate_all(SUITS)}
    colours, symbols = map(set, zip(*suits, strict=True))
    assert len(suits) == len(colours) == len(symbols) == 4
    played = record(bo)
    result = replay(GAMES, json.dumps(played).encode())
    for place, name in enumerate(played["players"]):
        for page in (ann, tv):
            row = seat(page, name)
            expect(row.locator(".seat-points")).to_have_text(
                re.compile(f"^{result.scores[place]} point")
            )
            expect(row.get_by_text("winner")).to_have_count(int(place in result.winners))
        parts = re.findall(r"\+(\d+)", seat(tv, name).inner_text())
        assert sum(map(int, parts)) == result.scores[place]
    for name, page in {"ann": ann, "cy": cy, "tv": tv}.items():
        inspect(page, f"draft-result-{name}")
    press(ann, "Rematch")
    in_round(tv, 1)


def test_one_person_plays_bots_by_keyboard_with_text_at_200_percent(night):
    ann = night.start_room("Ann", before=doubled_text)
    choose_draft(ann)
    ann.get_by_label("Bot 1").select_option(label="Dizzy (easiest)")
    expect(text_on(ann, "Keeps any card at all")).to_be_visible()
    ann.get_by_role("checkbox", name="one-colour runs").click()
    expect(text_on(ann, "all one colour")).to_be_visible()
    inspect(ann, "draft-large-lobby")
    press(ann, "Start")
    expect(ann.locator(".seat bdi")).to_have_text(["Ann", "Dizzy", "Gobbler"])
    for number in range(1, 6):
        in_round(ann, number)
        second = hand(ann)[1]
        ann.get_by_role("radio").first.press("ArrowRight")
        if number == 2:
            inspect(ann, "draft-large-picking")
        ann.keyboard.press("Enter")
        expect(seat(ann, "Ann").get_by_role("img", name=second).first).to_be_attached()
    see(ann, OVER)
    inspect(ann, "draft-large-result")
    assert record(ann)["options"] == {"runs": "one-colour"}


def test_on_one_device_no_hand_shows_before_its_cover_is_lifted(night):
    tablet = night.start_room("Ann")
    names = ["Ann", "Bo", "Cy"]
    text_on(tablet, "Add a player on this device").click()
    for name in names[1:]:
        enter(tablet, "Their name", name)
        expect(tablet.locator(".roster").get_by_text(name, exact=True)).to_be_visible()
    tablet.keyboard.press("Escape")
    choose_draft(tablet)
    press(tablet, "Start")

    def lift_cover(name):
        see(tablet, f"Pass to {name}")
        expect(tablet.locator(".playing-card")).to_have_count(0)
        press(tablet, f"I'm {name}")
        return hand(tablet)

    anns = lift_cover("Ann")
    inspect(tablet, "draft-shared-hand")
    press(tablet, "Hide")
    assert lift_cover("Ann") == anns
    keep(tablet, anns[0])
    see(tablet, "Pass to Bo")
    inspect(tablet, "draft-shared-cover")
    press(tablet, "Change Ann's pick")
    lift_cover("Ann")
    keep(tablet, anns[1])
    for name in names[1:]:
        assert set(lift_cover(name)).isdisjoint(anns)
        keep(tablet)

    # Whoever picks last still holds the device, and so picks first in the next round.
    holder = "Cy"
    for number in range(2, 6):
        in_round(tablet, number)
        expect(tablet.locator(".seat.own bdi")).to_have_text(holder)
        expect(seat(tablet, "Ann").get_by_role("img", name=anns[1])).to_be_visible()
        keep(tablet)
        others = [name for name in names if name != holder]
        for name in others:
            lift_cover(name)
            keep(tablet)
        holder = others[-1]
    see(tablet, OVER)


def test_a_dead_phones_seat_goes_to_a_bot_while_a_latecomer_watches(night):
    ann, bo = night.room("Ann", "Bo")
    choose_draft(ann)
    press(ann, "Start")
    play_rounds([ann, bo], [1])
    late = night.join("Dee")
    expect(late.locator(".headline")).to_contain_text("You are in the next game.")
    expect(late.get_by_role("radio")).to_have_count(0)
    inspect(late, "draft-latecomer")
    bo.close()
    play_rounds([ann], [2])
    see(ann, "Waiting for Bo")
    expect(button(ann, "Let a bot play for Bo")).to_be_visible()
    expect(button(late, "Let a bot play for Bo")).to_have_count(0)
    inspect(ann, "draft-away")
    press(ann, "Let a bot play for Bo")
    play_rounds([ann], [3, 4, 5])
    see(late, OVER)
