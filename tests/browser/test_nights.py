"""A teacher's lesson of both games, its reports, and the night that it leaves."""

import io
import re

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from tests.browser.apart import choose_apart, line, take
from tests.browser.draft import Crowd, await_debrief, choose_draft
from tests.browser.gestures import perform
from tests.browser.night import button, enter, inspect, press, ready, see, text_on
from tests.browser.party import start, turn_timer, volunteer

PUPILS = ["Cy", "Eve", "007", "Flo", "Gus"]


def open_report(page):
    with page.context.expect_page() as opened:
        ready(page.get_by_role("link", name="Class report")).click()
    expect(opened.value.get_by_role("heading", name="Results")).to_be_visible(timeout=60_000)
    return opened.value


def rows(page, title):
    table = page.get_by_role("region", name=title, exact=True).locator("tr")
    return table.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.innerText))")


@pytest.mark.slow
def test_a_lesson_leaves_reports_and_a_night(night):
    teacher = night.open()
    press(teacher, "Run a class")
    expect(teacher.get_by_role("link", name="Open the projector's view")).to_be_visible()
    night.code = teacher.url.split("#")[1]
    ann, bo = night.join("Ann"), night.join("=Bo")
    choose_apart(teacher)
    start(teacher)
    volunteer(ann, "Ann")
    turn_timer(ann)
    drawn = take(ann, "Drawing")
    perform(ann, [line(0.3), line(0.6)])
    enter(bo, "Your guess", "<b>zebra</b>")
    enter(bo, "Your guess", drawn)
    missed = take(ann, "Wire")
    press(teacher, "Menu")
    press(teacher, "End this game")
    ready(button(teacher, "End this game").last).click()

    report = open_report(teacher)
    _, first, second = rows(report, "Words")
    assert [first[n] for n in (0, 1, 3, 5)] == [drawn, "Guessed", "Drawing", "<b>zebra</b>"]
    assert second[:4] == [missed, "Missed", "", "Wire"]
    inspect(report, "report-words")
    press(report, "Make a deck of the missed word")
    ready(report.get_by_role("link", name="The deck is kept. Open it")).click()
    expect(text_on(report, missed, exact=True)).to_be_visible()

    press(teacher, "Change game")
    for page in (ann, bo):
        page.goto(night.url)
    crowd = Crowd(night, PUPILS)
    press(teacher, re.compile("^Play without"))
    choose_draft(teacher)
    press(teacher, "Start")
    crowd.play_to(5)
    see(teacher, "The class's results")
    seats = teacher.locator(".class-table li", has_text=re.compile("|".join(PUPILS)))
    points = seats.locator("b").all_inner_texts()
    assert len(points) == 5 < teacher.locator(".class-table li").count()
    average = f"The average was {sum(map(int, points)) / 5:.1f}"
    expect(teacher.locator(".headline")).to_contain_text(average)
    inspect(teacher, "class-over-teacher")

    report = open_report(teacher)
    pupils = rows(report, "Pupils")
    assert [row[0] for row in pupils] == ["Pupil", *sorted(PUPILS)]
    with report.expect_download() as download:
        press(report, "Spreadsheet")
    book = CalamineWorkbook.from_filelike(io.BytesIO(download.value.path().read_bytes()))
    assert book.get_sheet_by_name("Pupils").to_python()[1] == ["007", *map(int, pupils[1][1:])]
    inspect(report, "report-draft")
    report.emulate_media(media="print")
    expect(button(report, "Print")).to_be_hidden()
    assert report.evaluate("document.documentElement.scrollHeight > innerHeight")

    press(teacher, "Change game")
    text_on(teacher, "Earlier games").click()
    ready(button(teacher, "Results")).last.click()
    expect(teacher.get_by_role("dialog")).to_contain_text(average)
    inspect(teacher, "lobby-results")

    # The private link brings the night to another browser.
    token = teacher.evaluate("Object.values(localStorage).join().match(/[0-9a-f]{40}/)[0]")
    home = night.open(f"#device/{token}")
    press(home, "Use this link here")
    see(home, "My private link")
    home.goto(night.url)
    ready(home.get_by_role("link", name="Our nights")).click()
    expect(home.locator(".kept-game")).to_have_count(2)
    inspect(home, "nights")
    ready(home.locator("summary", has_text="2 tables")).click()
    inspect(home, "nights-class")
    press(home, "Table 2 debrief")
    await_debrief(home)
    press(home, "Close")
    press(home, "Delete this game")
    press(home, "Delete")
    expect(home.locator(".kept-game")).to_have_count(1)
    ready(home.locator("summary")).click()
    press(home, "Gallery")
    expect(home.locator(".exhibit bdi")).to_have_text([drawn])
    press(home, "Close")
    press(home, "Poster")
    expect(home.locator(".night-poster")).to_be_visible()
    inspect(home, "nights-poster")
    press(home, "Close")
    inspect(home, "nights-words")
    press(home, "Delete this night")
    press(home, "Delete")
    expect(text_on(home, "No games yet")).to_be_visible()
    press(home, "Forget the words we have had")
    with home.expect_response("**/api/dealt-words") as forgotten:
        press(home, "Delete")
    assert forgotten.value.ok
    expect(text_on(teacher, "No room has that code")).to_be_visible()
