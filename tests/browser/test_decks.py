"""Bringing, playing, editing and sharing decks, through the screens."""

import json
import re
import sqlite3
from contextlib import closing

import msgspec
import pytest
from playwright.sync_api import expect

from picknight.games.pick_n_choose.decks.trials import Trial, Try, TurnTrials
from tests.browser.night import PHONE, TV, button, enter, inspect, press, see, text_on
from tests.browser.party import announce, look, more_options, start, turn_timer, volunteer

TWELVE = [
    f"{kind} {thing}" for kind in ("red", "tall", "wet") for thing in ("ox", "hat", "jam", "sock")
]


def open_words(page):
    more_options(page, "Words (")


def paste(page, text):
    press(page, "Bring a deck")
    page.get_by_label("Paste your words").fill(text)
    press(page, "Preview the cards")


def choose(page, name, contents):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": contents}
    page.get_by_label("Choose a file").set_input_files(file)


def drop(page, name, contents):
    carried = page.evaluate_handle(
        """([name, bytes]) => {
            const carried = new DataTransfer();
            carried.items.add(new File([new Uint8Array(bytes)], name));
            return carried;
        }""",
        [name, list(contents)],
    )
    page.get_by_label("Paste your words").dispatch_event("drop", {"dataTransfer": carried})


def faces(page):
    return page.locator(".deck-word")


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def keep(page, text, title):
    paste(page, text)
    field(page, "Title").fill(title)
    press(page, "Keep this deck")
    see(page, title)


def hand(host, name):
    """The five words of a turn."""
    volunteer(host, name)
    turn_timer(host)
    words = []
    for _ in range(5):
        words.append(look(host))
        announce(host, "Mime")
        press(host, "Got it!")
    return words


def test_a_pasted_list_is_previewed_warned_about_and_played(night):
    heard = []

    def listen(page):
        page.on("websocket", lambda ws: ws.on("framereceived", lambda data: heard.append(data)))

    ann, bo = night.start_room("Ann"), night.join("Bo", before=listen)
    open_words(ann)
    paste(ann, "ice cream, cat\n\nCat,")
    expect(faces(ann)).to_have_text(["ice cream", "cat"])
    expect(ann.locator(".deck-notes")).to_contain_text("Merged Line 3: “Cat” repeats line 1")
    expect(ann.locator(".deck-notes")).to_contain_text("A game draws 20 cards, and this deck has 2")
    inspect(ann, "decks-preview")
    press(ann, "Back")
    inspect(ann, "decks-paste")
    ann.get_by_label("Paste your words").fill("\n".join(TWELVE))
    press(ann, "Preview the cards")
    field(ann, "Title").fill("Week 3")
    press(ann, "Use these cards")

    warning = text_on(ann, "A game draws 20 cards, and you have 12.")
    expect(warning).to_be_in_viewport()
    expect(ann.locator(".bar")).to_be_in_viewport()
    press(ann, "Add a player on this device")
    for name in ("Cy", "Dee"):
        enter(ann, "Their name", name)
        expect(ann.locator(".lobby-people")).to_contain_text(name)
    warning = text_on(ann, "A game draws 40 cards, and you have 12.")
    expect(warning).to_be_visible()
    ann.get_by_role("checkbox", name="Standard").click()
    expect(ann.locator("summary", has_text="Words (396 cards)")).to_be_visible()
    expect(warning).to_be_hidden()
    ann.get_by_role("checkbox", name="Standard").click()
    for choice in ("Top up", "Reshuffle"):
        ann.get_by_role("radio", name=choice).click()
        expect(ann.locator(".option.on", has_text=choice)).to_be_visible()
    inspect(ann, "decks-lobby")
    assert any("Week 3" in frame for frame in heard)
    assert not any(word in frame for word in TWELVE for frame in heard)

    start(ann, youngest="Bo")
    dealt = hand(bo, "Bo")
    assert len(set(dealt)) == 5
    assert set(dealt) <= set(TWELVE)


@pytest.mark.slow
def test_a_table_is_corrected_saved_twice_edited_from_the_lobby_and_printed(night):
    ann = night.start_room("Ann")
    open_words(ann)
    table = "id,English,Spanish,level\n1,dog,perro,easy\n2,cat,gato,easy\n3,horse,caballo,hard"
    paste(ann, table)
    expect(faces(ann)).to_have_text(["dog", "cat", "horse"])
    ann.go_back()
    press(ann, "Bring a deck")
    expect(ann.get_by_label("Paste your words")).to_have_value(table)
    with ann.expect_download():
        press(ann, "Download a template")
    press(ann, "Preview the cards")
    ann.get_by_role("radio", name="List").click()
    expect(faces(ann).nth(2)).to_have_text("perro")
    ann.get_by_role("radio", name="Table").click()
    ann.get_by_label("Column 3").select_option("Word")
    expect(faces(ann)).to_have_text(["perro", "gato", "caballo"])
    expect(ann.locator(".deck-card").first).to_contain_text("dog")
    expect(ann.get_by_label("Language")).to_have_value("Español")
    inspect(ann, "decks-columns")

    # The server gets the next request, and its answer is lost.
    ann.evaluate(
        """() => {
            const real = fetch;
            fetch = (...asked) => ((fetch = real), real(...asked).then(() => Promise.reject()));
        }"""
    )
    press(ann, "Use these cards")
    expect(text_on(ann, "The server cannot be reached")).to_be_visible()
    press(ann, "Use these cards")
    expect(ann.locator("summary", has_text="Words (3 cards)")).to_be_visible()

    other_tab = ann.context.new_page()
    other_tab.goto(night.url + "#decks")
    expect(other_tab.locator(".deck-box bdi")).to_have_text(["perro, gato, caballo"])
    other_tab.locator(".deck-box").click()
    press(other_tab, "Add a card")
    field(other_tab, "Word").fill("a\u0378")
    press(other_tab, "Save the card")
    expect(ann.locator("summary", has_text="Words (4 cards)")).to_be_visible()
    other_tab.get_by_role("link", name="Print").click()
    press(other_tab, "Make the PDF")
    expect(text_on(other_tab, "cannot be printed")).to_be_visible(timeout=30_000)
    inspect(other_tab, "decks-unprintable")
    with other_tab.expect_download() as download:
        press(other_tab, "Leave it out")
    assert download.value.suggested_filename.startswith("pick-n-choose-perro-gato-caballo-")


def test_everyone_adds_words_in_secret(night):
    ann = night.start_room("Ann")
    bo = night.join("Bo", size=PHONE, color_scheme="dark")
    press(ann, "Add a player on this device")
    enter(ann, "Their name", "Cy")
    open_words(ann)
    ann.get_by_role("checkbox", name="Everyone adds words").click()
    ann.get_by_label("Language of everyone's words").select_option("Deutsch")

    bo.set_viewport_size({"width": 360, "height": 640})
    expect(field(bo, "A secret word")).to_be_in_viewport()
    enter(bo, "A secret word", "Igel,")
    field(bo, "A secret word").evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "1. Eule\\r\\n2. Dachs\\n");
            box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }"""
    )
    press(bo, "Add")
    press(bo, "Remove Eule")
    expect(bo.locator(".secret")).to_have_text(["Igel", "Dachs"])
    inspect(bo, "decks-guest")
    tv = night.tv()
    expect(tv.locator(".words-wanted")).to_contain_text("So far: Bo.")
    inspect(tv, "decks-guest-tv")
    press(bo, "Menu")
    text_on(bo, "How to play", exact=True).click()
    expect(bo.locator(".sheet .etiquette")).to_have_count(9)
    inspect(bo, "party-how-to-play")

    press(ann, "Cy's words")
    expect(field(ann, "A secret word")).to_be_hidden()
    press(ann, "I'm Cy")
    enter(ann, "A secret word", "Fuchs")
    expect(ann.locator(".secret")).to_have_text(["Fuchs"])
    inspect(ann, "decks-shared-device")
    press(ann, "Done, hide them")
    expect(ann.locator(".bar-who")).not_to_contain_text("Cy")
    press(ann, "Ann's words")
    press(ann, "I'm Ann")
    expect(field(ann, "A secret word")).to_be_visible()
    expect(ann.locator(".secret")).to_have_count(0)
    ann.reload()
    expect(button(ann, "Ann's words")).to_be_visible()
    expect(ann.locator(".bar-who")).not_to_contain_text("Ann")

    tally = ann.get_by_role("list", name="Words added so far").get_by_role("listitem")
    expect(tally).to_contain_text(["0 words", "2 words", "1 word"])
    assert not any(word in ann.content() for word in ("Igel", "Fuchs"))


@pytest.mark.slow
def test_a_windows_file_is_edited_shared_downloaded_and_brought_back(night):
    ann = night.open("#decks")
    expect(text_on(ann, "No decks yet")).to_be_visible()
    press(ann, "Bring a deck")
    choose(ann, "notes.pdf", b"%PDF-1.7")
    expect(text_on(ann, "Save it as plain text")).to_be_visible()
    choose(ann, "Tiere.csv", "Word;Category\r\nKäse;Essen\r\nBär;Tiere\r\n".encode("cp1252"))
    expect(faces(ann)).to_have_text(["Käse", "Bär"])
    ann.get_by_label("Letters").select_option("Cyrillic")
    expect(faces(ann)).to_have_text(["Kдse", "Bдr"])
    inspect(ann, "decks-encoding")
    ann.get_by_label("Letters").select_option("Western European")
    expect(faces(ann)).to_have_text(["Käse", "Bär"])
    ann.get_by_label("Language").select_option("Deutsch")
    press(ann, "Keep this deck")
    see(ann, "Tiere")

    other_tab = ann.context.new_page()
    other_tab.goto(ann.url)
    press(other_tab, "Edit Bär")
    press(ann, "Edit Bär")
    field(ann, "Question (optional)").fill("Wer mag Honig?")
    field(ann, "Forbidden clues, one a line").fill("Honig\nPelz")
    field(ann, "Mime").fill("lots")
    press(ann, "Save the card")
    expect(text_on(ann, "The price for Mime must be a whole number")).to_be_in_viewport()
    inspect(ann, "decks-editor")
    field(ann, "Mime").fill("80")
    press(ann, "Save the card")
    expect(ann.locator(".deck-card").last).to_contain_text(re.compile("Honig, Pelz.*Mime80"))
    field(other_tab, "Other answers, one a line").fill("Petz")
    press(other_tab, "Save the card")
    expect(text_on(other_tab, "has just been changed elsewhere")).to_be_visible()
    expect(field(other_tab, "Other answers, one a line")).to_have_value("Petz")
    other_tab.close()

    press(ann, "Add a card")
    field(ann, "Word").fill("=1+1")
    press(ann, "Save the card")
    press(ann, "Edit Käse")
    press(ann, "Delete the card")
    expect(faces(ann)).to_have_text(["Bär", "=1+1"])
    press(ann, "Undo")
    expect(faces(ann)).to_have_text(["Bär", "=1+1", "Käse"])
    inspect(ann, "decks-deck")
    cards = ann.locator(".deck-card").all_text_contents()

    press(ann, "Share")
    press(ann, "Make a link")
    link = "#" + field(ann, "The deck's link").input_value().split("#")[1]
    inspect(ann, "decks-share")
    asked = []
    bo = night.open(
        link,
        size=PHONE,
        color_scheme="dark",
        before=lambda page: page.on("request", lambda request: asked.append(request.url)),
    )
    expect(bo.locator(".deck-card")).to_have_text(cards)
    inspect(bo, "decks-shared")
    press(bo, "Keep a copy")
    expect(button(bo, "Play it now")).to_be_visible()
    assert not any(link.split("/")[-1] in url for url in asked)
    press(ann, "Withdraw the link")
    expect(button(ann, "Make a link")).to_be_visible()

    press(bo, "Download")
    with bo.expect_download() as download:
        press(bo, "Excel workbook (.xlsx)")
    assert download.value.suggested_filename == "Tiere.xlsx"
    bo.goto(night.url + link)
    see(bo, "This link does not work")
    bo.goto(night.url + "#decks")
    press(bo, "Bring a deck")
    drop(bo, "again.xlsx", download.value.path().read_bytes())
    expect(bo.locator(".deck-card")).to_have_text(cards)
    expect(bo.get_by_label("Language").first).to_have_value("Deutsch")
    press(bo, "Keep this deck")
    press(bo, "Rename")
    field(bo, "Title").fill("Noch einmal")
    press(bo, "Save")
    see(bo, "Noch einmal")
    bo.get_by_role("link", name="All decks").click()
    expect(bo.locator(".deck-box")).to_have_count(2)
    inspect(bo, "decks-shelf")
    bo.get_by_role("link", name="Noch einmal").click()
    press(bo, "Delete the deck")
    press(bo, "Delete")
    expect(bo.locator(".deck-box bdi")).to_have_text(["Tiere"])


def test_a_large_deck_is_searched_repriced_and_played_at_once(night):
    page = night.open("#decks", size=TV)
    keep(page, json.dumps([f"word {n}" for n in range(2_499)] + ["Éclair"]), "Everything")
    expect(faces(page)).to_have_count(24)
    inspect(page, "decks-large")
    press(page, "Previous page")
    expect(text_on(page, "2,497–2,500 of 2,500")).to_be_visible()
    page.get_by_role("searchbox").fill("ecl")
    expect(faces(page)).to_have_text(["Éclair"])

    stuck = Trial("éclair", True, (Try("mime", "missed", 90_000),))
    fair = [Trial(f"word {n}", False, (Try("mime", "guessed", 35_000),)) for n in range(4)]
    turn, deck = msgspec.json.encode(TurnTrials(1, (stuck, *fair))), page.url.split("/")[-1]
    with closing(sqlite3.connect(night.server.data / "picknight.db")) as db, db:
        rows = [(str(number), deck, turn) for number in range(6)]
        db.executemany("INSERT INTO documents VALUES ('deck-trials', ?, ?, ?)", rows)
    press(page, "Prices")
    finding = page.get_by_role("dialog").locator(".deck-card", has_text="Éclair")
    expect(finding).to_contain_text(re.compile("Always passed.*Too hard.*Guessed 0 of 6"))
    page.set_viewport_size({"width": 360, "height": 640})
    inspect(page, "decks-prices")
    press(page, "Change 1 price")
    expect(finding).to_contain_text("was 70")
    expect(page.locator(".deck-prices")).not_to_contain_text("Mime70")
    press(page, "Go back to the printed prices")
    expect(page.locator(".deck-prices")).to_contain_text("Mime70")
    press(page, "Close")

    press(page, "Play it now")
    enter(page, "Your name", "Ann")
    expect(page.locator("summary", has_text="Words (2,000 cards)")).to_contain_text("Everything")
    open_words(page)
    expect(text_on(page, "2,000 drawn from 2,500 cards")).to_be_visible()
