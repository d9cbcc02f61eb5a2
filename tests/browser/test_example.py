"""The example game of docs/adding-a-game.md, in a client that is built with it."""

import subprocess

from playwright.sync_api import expect

from support import client
from tests.browser.night import inspect, press, see, text_on


def test_the_example_game_is_played_through_a_pause_and_a_player_sitting_out(
    make_night, tmp_path, monkeypatch
):
    monkeypatch.setenv("PICKNIGHT_STATIC", str(tmp_path / "static"))
    build = [client.deno(), "run", "--allow-all", "--no-lock", "build.mjs", "tests/main.tsx"]
    subprocess.run(build, cwd=client.CLIENT, env=client.deno_environment(), check=True)
    night = make_night(games="tests.example")
    ann, bo, cy = night.room("Ann", "Bo", "Cy")

    def choose(round, numbers):
        for page, number in numbers.items():
            expect(page.get_by_role("main")).to_contain_text(f"Round {round} of 3")
            press(page, str(number))

    ann.get_by_role("radio", name="Lowest wins").click()
    expect(bo.locator(".box")).to_contain_text("Lowest wins")
    inspect(ann, "example-lobby")
    press(ann, "Start")
    choose(1, {ann: 1, bo: 1, cy: 4})
    expect(ann.get_by_role("listitem").last).to_contain_text("chose 41 point")
    inspect(ann, "example-round")

    press(ann, "Pause")
    see(bo, "Paused")
    press(ann, "Resume")

    choose(2, {ann: 2, bo: 3})
    see(ann, "Waiting for Cy")
    press(cy, "Menu")
    cy.get_by_role("dialog").get_by_role("button", name="Cy").click()
    press(cy, "Sit out")
    choose(3, {ann: 1, bo: 5})
    see(bo, "Ann wins!")
    inspect(ann, "example-result")

    press(ann, "Change game")
    text_on(ann, "Earlier games").click()
    expect(text_on(ann, "1. Lowest wins")).to_be_visible()
