import csv
from pathlib import Path

from playwright.sync_api import expect

from picknight.games.pick_and_pass.designs.reading import read_design
from picknight.games.pick_and_pass.variant import Variant
from tests.browser.draft import WORKER_TIMEOUT
from tests.browser.night import PHONE, button, enter, inspect, press, see, text_on

MARKET = Path(__file__).parents[1] / "designs/market.md"
LAPTOP = (1280, 900)

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.md"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def setting(page, name):
    return page.get_by_role("group", name=name, exact=True).get_by_role("status")


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_bytes()


def heard(messages):
    def listen(page):
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda m: messages.append(m))
        )

    return listen


def test_a_variant_is_changed_run_kept_and_played(night):
    messages = []
    page = night.open("#lab", before=heard(messages))
    expect(text_on(page, "give each of them 6 cards")).to_be_visible()
    inspect(page, "lab")

    press(page, "Hand size: one more")
    expect(text_on(page, "Those hands need 28 cards")).to_be_in_viewport()
    expect(button(page, "Run 10,000 games")).to_be_disabled()
    inspect(page, "lab-impossible")
    press(page, "Numbers: one more")
    page.get_by_label("Seat 2").select_option(index=3)
    page.get_by_label("Games").fill("1,000,000")
    expect(text_on(page, "this server plays up to")).to_be_visible()
    page.get_by_label("Games").fill("1000")
    press(page, "Run 1,000 games")
    expect(page.get_by_role("progressbar")).to_be_visible()
    inspect(page, "lab-running")
    press(page, "Stop the run")

    page.get_by_label("Seat 2").select_option(index=1)
    page.reload()
    expect(setting(page, "Hand size")).to_have_text("7")
    press(page, "Run 1,000 games")
    wins = page.get_by_role("region", name="Win share")
    expect(wins).to_contain_text("Plotter wins most")
    expect(wins).to_be_in_viewport()
    inspect(page, "lab-results")
    wins.get_by_text("The numbers").click()
    expect(wins.get_by_role("columnheader")).to_have_text(
        ["Bot", "numbers 1 to 7, hands of 7", "standard game"]
    )
    expect(page.get_by_role("img", name="as a plot")).to_have_count(5)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    inspect(page, "lab-large-text")
    page.evaluate("document.documentElement.style.fontSize = ''")

    mine = read_design(saved(page, "Save for boardgameBuilder")).variant
    assert mine == Variant(numbers=7, hand_size=7)
    press(page, "Play this variant")
    enter(page, "Your name", "Ada")
    expect(page.locator(".bar-who")).to_contain_text("Ada")
    assert any('"hand-size":7' in message for message in messages)

    code = page.url.split("#")[1]
    page.goto(f"{night.url}#lab/{code}")
    press(page, "Points for a run: one more")
    expect(text_on(page, "Score 3 points for each run")).to_be_visible()
    press(page, "Players: one less")
    expect(text_on(page, "Seat 3 players.")).to_be_visible()
    press(page, f"Play it in {code}")
    expect(page.locator(".bar-who")).to_contain_text("Ada")
    assert any('"run-points":3' in message and '"players":3' in message for message in messages)


def test_runs_are_swept_compared_kept_and_downloaded(night):
    page = night.open("#lab", size=LAPTOP)
    page.get_by_label("Games").fill("lots")
    expect(text_on(page, "each take a whole number")).to_be_visible()
    expect(button(page, "Run")).to_be_disabled()
    page.get_by_label("Games").fill("1e3")
    page.get_by_label("Sweep").select_option(label="Every hand size")
    press(page, "Run the sweep")
    shared = page.get_by_role("region", name="Shared wins")
    expect(shared.locator("circle")).to_have_count(4, timeout=WORKER_TIMEOUT)
    expect(text_on(page, "Left out: 2, 7, 8, 9 and 10")).to_be_visible()
    inspect(page, "lab-sweep")

    page.get_by_label("Sweep").select_option(index=0)
    press(page, "Players: one more")
    press(page, "Run 1,000 games")
    expect(page.get_by_role("heading", name="Run 2: 5 players")).to_be_visible()
    press(page, "Print this variant")
    page.go_back()
    page.reload()
    page.get_by_label("Compare with").select_option(label="Run 1: hands of 4")
    expect(page.locator(".lab-legend li")).to_have_text(["5 players", "hands of 4"])
    inspect(page, "lab-compared")
    sheet = saved(page, "Download as a spreadsheet").decode("utf-8-sig")
    rows = [(row["players"], row["hand-size"]) for row in csv.DictReader(sheet.splitlines())]
    assert rows == [*(("4", size) for size in "3456"), ("5", "6"), ("5", "6")]

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    press(page, "Run 1: Every hand size (standard game)")
    expect(shared.locator("circle")).to_have_count(4)
    inspect(page, "lab-sweep-phone")
    press(page, "Go back to this run's settings")
    expect(setting(page, "Players")).to_have_text("4")
    press(page, "Bring back the rules you had")
    expect(setting(page, "Players")).to_have_text("5")


def test_a_file_is_opened_changed_and_saved_back(night):
    page = night.open("#lab", size=LAPTOP)
    original = read_design(MARKET.read_bytes())
    page.locator("input[type=file]").set_input_files(MARKET)
    see(page, original.title)
    expect(text_on(page, "does not interpret")).to_be_visible()
    expect(page.get_by_role("heading", name="The rules that will be played")).to_be_visible()
    inspect(page, "design")
    press(page, "Open it in the lab")
    press(page, "Hand size: one less")
    press(page, "Players: one less")
    press(page, "Read it")
    press(page, "Open it in the lab")
    page.reload()
    file = saved(page, "Save it with these rules")
    back = read_design(file)
    assert (back.title, back.blocks) == (original.title, original.blocks)
    assert back.variant == Variant(players=3, hand_size=5)
    press(page, "Standard rules")
    page.evaluate(DROP, file.decode())
    press(page, "Open it in the lab")
    expect(setting(page, "Players")).to_have_text("3")

    party = saved(page, "Pick 'N' Choose").decode()
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.evaluate(DROP, party.replace("# Pick 'N' Choose", "# <b>Ours</b>", 1))
    see(page, "<b>Ours</b>")
    expect(text_on(page, "Blocks that we cannot play")).to_be_visible()
    expect(button(page, "Open it in the lab")).to_have_count(0)
    inspect(page, "design-unplayable")
    page.evaluate(DROP, "a shopping list")
    expect(text_on(page, "not a boardgameBuilder file")).to_be_visible()
