from io import BytesIO
from math import ceil

from playwright.sync_api import expect
from pypdf import PdfReader

from picknight.games.pick_n_choose.decks import builtin
from tests.browser.night import PHONE, button, enter, inspect, press, see

KEEP_DECK = """async (words) => {
    const headers = {Authorization: `Bearer ${localStorage["picknight.token"]}`};
    const response = await fetch("api/decks?title=Week 12", {method: "POST", headers, body: words});
    return (await response.json()).id;
}"""


def printed(page):
    with page.expect_download() as download:
        press(page, "Make the PDF")
    pages = PdfReader(BytesIO(download.value.path().read_bytes())).pages
    expect(page.get_by_text(f"About {len(pages)} sheets")).to_be_visible()
    return pages[0].mediabox.width, " ".join(" ".join(p.extract_text() for p in pages).split())


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def test_a_variant_and_a_kept_deck_are_printed(night):
    page = night.open("#lab")
    press(page, "Hand size: one less")
    press(page, "Print this variant")
    choose(page, "US Letter")
    width, text = printed(page)
    assert width == 612
    assert "each of them 5 cards" in text
    expect(page.get_by_text("is in your downloads")).to_be_visible()
    inspect(page, "print-done")

    deck = page.evaluate(KEEP_DECK, "volcano\nglacier")
    page.goto(f"{night.url}#print/{deck}")
    expect(page.locator("option:checked")).to_have_text("Week 12 (2 cards)")
    inspect(page, "print")
    assert "glacier" in printed(page)[1]

    page.get_by_role("combobox").select_option(label="The built-in deck")
    expect(page.get_by_text(f"About {3 + ceil(len(builtin().cards) / 9)} sheets")).to_be_visible()

    page.goto(f"{night.url}#print/gone")
    expect(page.locator("option:checked")).to_have_text("The deck in this link")
    press(page, "Make the PDF")
    expect(page.locator(".print-failed")).to_contain_text("deck")
    page.get_by_role("link", name="Timer, Wheel and score pad").click()
    see(page, "The sand timer")


def test_the_timer_keeps_time_through_a_pause_a_reload_and_sleep(night):
    page = night.open("#companion", before=lambda page: page.clock.set_fixed_time(1000))
    timer = page.get_by_role("timer")
    expect(timer).to_have_text("2:30")
    inspect(page, "companion-timer")
    press(page, "Turn the timer")
    page.clock.set_fixed_time(1030)
    press(page, "Pause")
    page.clock.set_fixed_time(2000)
    press(page, "Carry on")
    page.clock.set_fixed_time(2010)
    page.reload()
    expect(timer).to_have_text("1:50")
    page.clock.set_fixed_time(9000)
    see(page, "Time's up")
    press(page, "Reset")
    expect(timer).to_have_text("2:30")


def test_a_game_is_scored_to_its_end(night):
    page = night.open("#companion", size=PHONE, color_scheme="dark", human_pace=True)
    choose(page, "Score pad")
    page.get_by_label("First team").fill("Badgers")
    inspect(page, "companion-new")
    press(page, "Start the score pad")

    choose(page, "Wheel")
    page.evaluate("Math.random = () => 0")
    press(page, "Spin the Wheel")
    see(page, "Drawing for all five")
    inspect(page, "companion-wheel")
    choose(page, "Score pad")
    press(page, "Add 40")
    press(page, "Add 150")
    press(page, "Undo")
    choose(page, "Stolen by Foxes")
    enter(page, "Another price", "25")
    page.reload()
    expect(page.locator(".companion-totals p")).to_have_text(["Badgers 80", "Foxes 50"])
    inspect(page, "companion-pad")

    for turn in range(8):
        see(page, "Foxes" if turn % 2 else "Badgers")
        # Its second click must not end the next turn too.
        button(page, "End the turn").dblclick()
    see(page, "Victory for Badgers")
    inspect(page, "companion-result")
    press(page, "Undo")
    press(page, "Add 40")
    press(page, "End the turn")
    see(page, "Victory for Foxes")
