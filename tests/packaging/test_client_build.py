"""client/build.mjs, on a small app of this file's own."""

import functools
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.async_api import async_playwright

from support import client

APP = {
    "index.html": (client.CLIENT / "src/index.html").read_text("utf-8"),
    "icon.svg": "<svg/>",
    "main.tsx": """
        import "./main.css";
        const colour = () => getComputedStyle(document.querySelector("p")).color;
        window.colour = colour;
        window.load = () => import("./lazy").then((m) => [m.default, m.name, colour()]);
    """,
    "main.css": "p { color: rgb(1, 1, 1) }",
    "lazy.ts": 'import "./lazy.css"; import "./main.css"; export default 7; export let name = "x";',
    "lazy.css": "p { color: rgb(2, 2, 2) }",
}


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "style-src 'self'")
        super().end_headers()


def copy_client(folder, changes):
    copy = folder / "client"
    if not copy.exists():
        shutil.copytree(client.CLIENT, copy, ignore=shutil.ignore_patterns("node_modules", "src"))
        (copy / "node_modules").symlink_to(client.CLIENT / "node_modules")
        (copy / "src").mkdir()
    for name, text in (APP | dict(changes)).items():
        (copy / "src" / name).parent.mkdir(exist_ok=True)
        (copy / "src" / name).write_text(text, "utf-8")


def run_build(folder):
    static = folder / "app"
    environment = client.deno_environment() | {"PICKNIGHT_STATIC": str(static)}
    command = [client.deno(), "run", "--allow-all", "--no-lock", "build.mjs"]
    subprocess.run(command, cwd=folder / "client", env=environment, check=True)
    return static


def build(folder, changes=()):
    copy_client(folder, changes)
    return run_build(folder)


def test_the_hash_follows_the_sources_and_not_their_place(tmp_path):
    # At the same depth, since both are linked to the one node_modules.
    here, elsewhere = tmp_path / "here", tmp_path / "elsewhere"
    first = (build(here) / "build").read_text()
    assert f'<meta name="build" content="{first}">' in (here / "app/index.html").read_text()
    assert (build(elsewhere) / "build").read_text() == first

    static = build(here, {"lazy.css": "p { inset: 0; gap: min(1px, 1vw) }"})
    assert (static / "build").read_text() != first
    assert len(list(static.glob("assets/lazy-*.css"))) == 2, "one for each build"


def test_a_lazy_modules_icons_stay_out_of_the_first_load(tmp_path):
    sources = {
        "main.tsx": """import "./main.css"; import { Sun } from "lucide-preact";
            console.log(Sun); import("./lazy");""",
        "lazy.ts": 'export { Anchor } from "lucide-preact";',
    }
    static = build(tmp_path, sources)
    page = (static / "index.html").read_text()

    def in_first_load(icon):
        files = [f for f in static.glob("assets/*.js") if f'"{icon}"' in f.read_text("utf-8")]
        assert files
        return any(file.name in page for file in files)

    assert in_first_load("sun")
    assert not in_first_load("anchor")


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
async def test_a_lazy_module_arrives_styled_under_a_sub_path(tmp_path):
    build(tmp_path)
    handler = functools.partial(Handler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = await browser.new_page()
            await page.goto(f"http://127.0.0.1:{server.server_port}/app/")
            await page.wait_for_function("window.colour")
            assert await page.evaluate("colour()") == "rgb(1, 1, 1)"

            await page.route("**/lazy-*.css", lambda route: route.abort(), times=1)
            assert "Could not load" in await page.evaluate("load().catch(String)")
            assert await page.evaluate("load()") == [7, "x", "rgb(2, 2, 2)"]
            await browser.close()
        server.shutdown()
