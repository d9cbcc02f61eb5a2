"""What a guest fetches before the name box, and what they see if that cannot be run."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import LANGUAGES, button, see

# Each takes away what the page's first script looks for.
OLD = "CSS.supports = ((real) => (...a) => !/cqw/.test(a) && real(...a))(CSS.supports)"
TOO_OLD = "delete Promise.allSettled"


def browser_that(script):
    return lambda page: page.add_init_script(script)


@pytest.mark.parametrize("script", ["", OLD], ids=["current", "old"])
def test_a_first_load_is_ten_requests_and_80_kb_at_most(night, script):
    night.start_room("Ada")
    for language in LANGUAGES:
        check_first_load(night, script, language)


def check_first_load(night, script, language):
    requests = []

    def watch(page):
        page.add_init_script(script)
        page.on("request", lambda request: requests.append(request))

    guest = night.open(f"#{night.code}", before=watch, locale=language)
    expect(guest.get_by_role("textbox")).to_be_visible()
    guest.wait_for_load_state("networkidle")
    assert any("/old-" in request.url for request in requests) == bool(script)
    sizes = [request.sizes() for request in requests]
    # The socket and the icon are two more.
    assert len(requests) + 2 <= 10, requests
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 79_000


def test_the_room_is_greeted_while_the_script_is_on_its_way(night):
    night.start_room("Ada")
    held, sockets = [], []
    page = night.open("icon.svg")
    page.on("websocket", lambda socket: sockets.append(socket))
    page.route("**/*.js", lambda route: held.append(route))
    page.goto(f"{night.url}#{night.code}", wait_until="commit")
    page.wait_for_function("""() => window.greeting?.heard.join().includes('"type":"view"')""")
    for route in held:
        route.continue_()
    page.unroute("**/*.js")
    expect(page.get_by_role("textbox", name="Your name")).to_be_visible()
    assert len(sockets) == 1


def test_a_browser_that_is_too_old_is_told_what_to_do(night):
    see(night.open(before=browser_that(TOO_OLD)), "too old")


@pytest.mark.parametrize(
    ("files", "fail"),
    [
        ("**/*.js", lambda route: route.abort()),
        ("**/*.css", lambda route: route.fulfill(status=429)),
        (
            "**/*.js",
            lambda route: route.fulfill(content_type="text/javascript", body="not a script"),
        ),
    ],
    ids=["script lost", "styles refused", "script unreadable"],
)
def test_a_file_that_fails_gives_a_message_and_a_way_on(night, files, fail):
    page = night.open(before=lambda page: page.route(files, fail))
    see(page, "has not loaded")
    page.unroute(files)
    night.faults.clear()
    button(page, "Try again").click()
    expect(button(page, "Start a game night")).to_be_visible()
    expect(page.locator("#message")).to_be_hidden()
