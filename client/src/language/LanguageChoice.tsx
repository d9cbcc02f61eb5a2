import "./language.css";
import { Languages } from "lucide-preact";
import LANGUAGES from "../../locales/languages.json";
import { remember } from "../connection/memory";
import { common } from "../text/common";
import { language } from "./format";

/** Each language has scripts of its own, so a change loads the page again. */
function choose(code: string) {
  remember("language", code);
  location.reload();
}

export function LanguageChoice() {
  return (
    <label class="language-choice">
      <Languages />
      <select
        class="input"
        aria-label={common.language}
        value={language}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
