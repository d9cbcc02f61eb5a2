"""One phone as the timer, the Wheel and the score pad."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import button, enter, inspect, press, ready, see


def choose(page, name):
    ready(page.get_by_role("radio", name=name, exact=True)).check()


def expect_totals(page, *totals):
    expect(page.locator(".companion-totals p b")).to_have_text(list(totals))


def spin(page, chance):
    choose(page, "Wheel")
    page.evaluate(f"Math.random = () => {chance}")
    press(page, "Spin the Wheel")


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


@pytest.mark.slow
def test_three_teams_are_scored_through_spins_reloads_two_tabs_and_a_tie(night):
    page = night.open("#companion", color_scheme="dark", human_pace=True)
    spin(page, 0)
    choose(page, "Score pad")
    page.get_by_label("First team").fill("The Extraordinary Moles")
    choose(page, "Quick")
    choose(page, "3")
    inspect(page, "companion-new")
    press(page, "Start the score pad")

    press(page, "Add 40")
    choose(page, "Stolen by Foxes")
    page.reload()
    enter(page, "Another price", "90")
    expect_totals(page, "80", "180", "0")
    inspect(page, "companion-pad")
    press(page, "Call the last round")

    # The next Host cannot spin into this turn.
    choose(page, "Wheel")
    expect(page.get_by_role("main")).to_contain_text("End their turn before the next Host spins")
    inspect(page, "companion-wheel")
    press(page, "End the turn")
    spin(page, 0.99)
    choose(page, "Timer")
    expect(page.get_by_role("timer")).to_have_text("1:30")
    choose(page, "Score pad")
    # Its second click must not end the next turn too.
    ready(button(page, "End the turn")).dblclick()
    see(page, "Up now: Bears")
    expect_totals(page, "80", "80", "0")

    other = page.context.new_page()
    other.goto(page.url)
    press(other, "Add 10")
    press(page, "Add 20")
    expect_totals(other, "80", "80", "30")
    other.close()
    press(page, "End the turn")

    press(page, "Add 10")
    expect(page.get_by_role("main")).to_contain_text("Tie-break")
    press(page, "End the turn")
    see(page, "Up now: Foxes")
    press(page, "End the turn")
    see(page, "Victory for The Extraordinary Moles")
    inspect(page, "companion-result")
    press(page, "Undo")
    press(page, "Add 40")
    press(page, "End the turn")
    press(page, "New game")
    press(page, "Cancel")
    see(page, "Victory for Foxes")
    press(page, "New game")
    ready(page.locator("dialog").get_by_role("button", name="New game")).click()
    expect(page.get_by_label("Third team")).to_have_value("Bears")
