"""client/tools/messages.mjs and the build's languages, on a small app of this file's own."""

import json
import subprocess

import pytest

from support import client
from tests.packaging.test_client_build import copy_client, run_build

TEXT = """
import { count, list, plural, select } from "../language/format";
const GEAR = { mime: "camera", hum: "microphone" };
export const t = {
  /** A verb. */
  pass: "Pass",
  left: (name: string, cards: number) => `${name}'s ${count(cards, "card")} {left}`,
  here: (names: string[]) =>
    plural(names.length, `${list(names)} is here`, `${list(names)} are here`),
  gear: (act: string) => (act === "none" ? "Nothing" : `Your ${select(act, GEAR)}`),
};
"""
MAIN = """
import "./main.css";
import { t } from "./text/t";
console.log(JSON.stringify([t.pass, t.left("$&", 1), t.left("Bo", 1200), t.here(["A", "B"]),
  t.gear("hum"), t.gear("none")]));
"""
GERMAN = {
    "Pass": "Passen",
    "{name}'s {cards, plural, one {# card} other {# cards}} '{'left'}'": (
        "{cards, plural, one {eine Karte} other {# Karten}} von {name}"
    ),
    "{namesCount, plural, one {{names} is here} other {{names} are here}}": (
        "{names} {namesCount, plural, one {ist} other {sind}} da"
    ),
    "Your {act, select, mime {camera} other {microphone}}": (
        "{act, select, mime {Deine Kamera} other {Dein Mikrofon}}"
    ),
    "Deal {cards} each": "Je {cards} geben",
}


@pytest.fixture
def app(tmp_path):
    """With an empty German catalogue."""
    (tmp_path / "src").mkdir()
    (tmp_path / "src/sheet.py").write_text(
        'from x.wording import say\nsay(\n    "Deal {cards} "\n    "each", cards=5)'
    )
    format = (client.CLIENT / "src/language/format.ts").read_text("utf-8")
    sources = {
        "main.tsx": MAIN,
        "text/t.ts": TEXT,
        "language/format.ts": format,
        "index.html": "<!-- boot -->",
        "../locales/languages.json": '{"en": "English", "de": "Deutsch"}',
        "../locales/de.po": "",
    }
    copy_client(tmp_path, sources)
    assert "6 of 6 messages" in messages(tmp_path).stdout
    return tmp_path


def deno(*arguments, cwd):
    command = [client.deno(), "run", "--allow-all", "--no-lock", *arguments]
    environment = client.deno_environment()
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def messages(folder, *arguments):
    return deno("tools/messages.mjs", *arguments, cwd=folder / "client")


def translate(folder, translations):
    file = folder / "client/locales/de.po"
    text = file.read_text("utf-8")
    for english, german in translations.items():
        entry = f'msgid "{english}"\nmsgstr ""'
        assert entry in text
        text = text.replace(entry, f'{entry[:-2]}"{german}"')
    file.write_text(text, "utf-8")


def test_each_language_gets_scripts_with_its_own_wording_alone(app):
    folder = app
    assert "#. A verb." in (folder / "client/locales/de.po").read_text("utf-8")
    translate(folder, GERMAN)
    static = run_build(folder)

    def said(language):
        [script] = static.glob(f"assets/main-*.{language}-*.js")
        page = f'globalThis.document = {{documentElement: {{lang: "{language}"}}}};'
        (folder / "run.mjs").write_text(page + script.read_text("utf-8"), "utf-8")
        return json.loads(deno("run.mjs", cwd=folder).stdout), script.read_text("utf-8")

    english = ["Pass", "$&'s 1 card {left}", "Bo's 1,200 cards {left}", "A and B are here"]
    assert said("en")[0] == [*english, "Your microphone", "Nothing"]
    lines, script = said("de")
    german = ["Passen", "eine Karte von $&", "1.200 Karten von Bo", "A und B sind da"]
    assert lines == [*german, "Dein Mikrofon", "Nothing"], "what is not translated stays English"
    assert "microphone" not in script
    server = json.loads((static / "wording-de.json").read_bytes())
    assert server == {"Deal {cards} each": "Je {cards} geben"}


def test_the_check_names_each_fault(app):
    folder = app
    counted = {list(GERMAN)[1]: "{cards} {name, plural, other {#}}"}
    translate(folder, GERMAN | counted | {"Deal {cards} each": "Je {Karten} geben"})
    source = folder / "client/src"
    glued = 'export const on = (yes: boolean) => `It is ${yes ? "on" : "off"}`;'
    (source / "text/t.ts").write_text(TEXT.replace('  pass: "Pass",\n', "") + glued)
    (source / "Stray.tsx").write_text('export const a = <p class="note" title="Hint">Hello</p>;')

    result = messages(folder, "--check")
    assert result.returncode == 1
    for fault in (
        '"Nothing", is missing',
        '"Pass", is not used',
        "has the placeholders Karten, and the English has cards",
        "takes name for a number, and it is text",
        "words inside a placeholder",
        '"Hint" belongs in a text module',
        '"Hello" belongs in a text module',
    ):
        assert fault in result.stdout
    assert '"note"' not in result.stdout
