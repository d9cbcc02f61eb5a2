"""A room of mixed languages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night import LANGUAGES, button, inspect, press, ready, see

OTHERS = [
    pytest.param(code, marks=() if code == "de" else pytest.mark.slow)
    for code in LANGUAGES
    if code != "en"
]

NOTE_PAINTED_WORDS = """() => {
    const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
    window.painted = [];
    prototype.fillText = function (...given) {
        painted.push(given[0]);
        fillText.apply(this, given);
    };
}"""


def go_on(page):
    """Tap the one obvious button, whatever it says."""
    ready(page.locator("main .button.primary").last).click()


def sit(page, name):
    page.get_by_role("textbox").first.fill(name)
    page.get_by_role("textbox").first.press("Enter")
    expect(page.locator(".bar-who")).to_contain_text(name)


@pytest.mark.parametrize("language", OTHERS)
def test_a_turn_fits_the_screens_and_each_device_keeps_its_language(night, language):
    old = night.open(locale=language, before=lambda p: p.add_init_script("delete Intl.ListFormat"))
    expect(old.get_by_role("heading")).to_contain_text(re.compile("^(?!This browser)."))
    ann = night.open(locale=language)
    expect(ann.locator(".home")).to_be_visible()
    expect(ann.locator("html")).to_have_attribute("lang", language)
    ann.locator(".language-choice").scroll_into_view_if_needed()
    inspect(ann, f"{language}-home")
    go_on(ann)
    sit(ann, "Ann")
    night.code = ann.url.split("#")[1]
    bo = night.join("Bo", locale="nl")
    cy = night.open(f"#{night.code}", locale=language)
    sit(cy, "Cy")
    dee = night.join("Dee")
    tv = night.tv(locale=language)

    def check(moment, heading):
        """Bo's English phone says when the room has got there."""
        see(bo, heading)
        for name, page in (("host", ann), ("guesser", cy), ("tv", tv)):
            inspect(page, f"{language}-{moment}-{name}")

    expect(bo.locator(".teams")).to_contain_text("Owls")
    expect(tv.locator(".teams")).to_contain_text("Dee")
    expect(tv.locator(".teams")).not_to_contain_text(re.compile(r"\bFoxes\b"))
    ann.locator("details.more > summary").click()
    ann.locator("details.more details").evaluate_all("all => all.forEach((one) => one.open = true)")
    ann.locator("select", has=ann.locator("option", has_text="Ann")).select_option("Ann")
    check("lobby", "You're in")
    go_on(ann)
    check("appointing", "Up next")
    go_on(ann)
    check("ready", "Ann is the Host")
    go_on(ann)
    see(bo, "Ann is taking")
    go_on(ann)
    check("choosing", "Ann is choosing")
    ready(ann.locator("main button", has_text=re.compile(r"\d\d")).last).click()
    check("performing", "Ann asks")
    night.skip(150)
    check("stealing", "can steal")
    press(dee, "No idea")
    check("review", "Owls")

    scripts = ann.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    assert all(f".{language}-" in script for script in scripts if script.endswith(".js"))
    ready(ann.locator(".bar button").last).click()
    expect(ann.get_by_role("dialog")).to_be_visible()
    inspect(ann, f"{language}-menu")
    ann.locator(".language-choice select").select_option("English")
    see(ann, "Owls")
    expect(ann.locator("html")).to_have_attribute("lang", "en")

    press(ann, "Menu")
    press(ann, "End this game")
    ready(button(ann, "End this game").last).click()
    expect(cy.locator(".over")).to_be_visible()
    cy.evaluate(NOTE_PAINTED_WORDS)
    go_on(cy)
    expect(cy.locator(".night-poster")).to_be_visible()
    painted = cy.evaluate("painted")
    assert "0" in painted
    assert {"Owls", "Foxes"}.isdisjoint(painted)
