import "./tvStart.css";
import { Delete, PartyPopper, Tv } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { openRoom } from "../connection/api";
import { go } from "../route";
import { tvStart as t } from "../text/tvStart";
import { Button } from "../ui/Button";
import { useTvLook } from "../ui/hooks";
import { Screen } from "../ui/Screen";

/** All that a code is made of. A test holds these to the server's. */
const LETTERS = "BCDFGHJKMNPRSTWXZ";
const USUAL_LENGTH = 4;
const LONGEST = 12;

/** Where the short address leads. A remote spells a code faster here than on a TV's keyboard. */
export function TvStart() {
  const [code, setCode] = useState("");
  const keys = useRef<HTMLDivElement>(null);
  const add = (letter: string) => setCode((before) => (before + letter).slice(0, LONGEST));
  const erase = () => setCode((before) => before.slice(0, -1));
  const complete = code.length >= USUAL_LENGTH;
  useTvLook(true);
  useEffect(() => {
    keys.current?.querySelector<HTMLElement>(complete ? ".primary" : "button")?.focus();
  }, [complete]);
  useEffect(() => {
    const type = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      const letter = [...LETTERS].find((each) => each === key.toUpperCase());
      if (key === "Backspace") erase();
      else if (letter && !ctrlKey && !metaKey) add(letter);
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  }, []);
  return (
    <div class="page">
      <Screen class="tv-start" title={t.title} hint={t.hint}>
        <output class="tv-code display" aria-label={t.code}>
          {[...code.padEnd(USUAL_LENGTH)].map((letter, place) => (
            <span key={place} class={place === code.length ? "next" : ""}>
              {letter}
            </span>
          ))}
        </output>
        <div class="tv-keys" ref={keys}>
          {[...LETTERS].map((letter) => (
            <Button key={letter} onClick={() => add(letter)}>
              {letter}
            </Button>
          ))}
          <Button icon={Delete} label={t.erase} onClick={erase} />
          <Button kind="primary" icon={Tv} disabled={!complete} onClick={() => go(code, "tv")}>
            {t.show}
          </Button>
          <Button kind="quiet" icon={PartyPopper} onClick={() => openRoom({}, true)}>
            {t.start}
          </Button>
        </div>
      </Screen>
    </div>
  );
}
