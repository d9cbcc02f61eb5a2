from io import BytesIO
from math import ceil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from picknight.games.pick_n_choose.decks import builtin
from tests.browser.night import inspect, press, see, text_on

KEEP_DECK = """async (words) => {
    const headers = {Authorization: `Bearer ${localStorage["picknight.token"]}`};
    const response = await fetch("api/decks?title=Week 12", {method: "POST", headers, body: words});
    return (await response.json()).id;
}"""


def printed(page):
    with page.expect_download() as download:
        press(page, "Make the PDF")
    pages = PdfReader(BytesIO(download.value.path().read_bytes())).pages
    expect(text_on(page, f"About {len(pages)} sheets")).to_be_visible()
    return pages[0].mediabox.width, " ".join(" ".join(p.extract_text() for p in pages).split())


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


@pytest.mark.slow
def test_a_variant_and_a_kept_deck_are_printed(night):
    page = night.open("#lab")
    press(page, "Hand size: one less")
    press(page, "Print this variant")
    choose(page, "US Letter")
    width, text = printed(page)
    assert width == 612
    assert "each of them 5 cards" in text
    expect(text_on(page, "is in your downloads")).to_be_visible()
    inspect(page, "print-done")

    deck = page.evaluate(KEEP_DECK, "volcano\nglacier")
    page.goto(f"{night.url}#print/{deck}")
    expect(page.locator("option:checked").first).to_have_text("Week 12 (2 cards)")
    inspect(page, "print")
    assert "glacier" in printed(page)[1]

    page.get_by_role("combobox").select_option(label="The built-in deck")
    expect(text_on(page, f"About {3 + ceil(len(builtin().cards) / 9)} sheets")).to_be_visible()

    page.goto(f"{night.url}#print/gone")
    expect(page.locator("option:checked").first).to_have_text("The deck in this link")
    press(page, "Make the PDF")
    expect(page.locator(".print-failed")).to_contain_text("deck")
    page.get_by_role("link", name="Timer, Wheel and score pad").click()
    see(page, "The sand timer")
