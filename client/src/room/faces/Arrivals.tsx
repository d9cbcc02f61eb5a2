import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../ui/sound";
import { Face } from "../Face";
import { people, useView } from "../view";
import { madeFaces } from "./made";

/** As long as the animation in faces.css. */
const SHOWN_FOR = 2800;
const MOST_SHOWN = 3;

/** In the TV's lobby, shows off whoever has just joined or made a face. */
export function Arrivals() {
  const view = useView();
  const here = people(view).map(({ id, face }) => ({ id, face, key: `${id} ${face}` }));
  // Those who were here first get no fanfare, and nor does going back to a generated face.
  const seen = useRef(new Set(here.flatMap(({ id, key }) => [key, `${id} null`]))).current;
  const [shown, setShown] = useState<typeof here>([]);
  const made = madeFaces.value;
  useEffect(() => {
    const news = here.filter(({ key, face }) => !seen.has(key) && (!face || made[face]));
    if (news.length === 0) return;
    for (const { key } of news) seen.add(key);
    if (news.some(({ face }) => face)) sound("right");
    setShown((all) => [...all, ...news].slice(-MOST_SHOWN));
    setTimeout(() => setShown((all) => all.filter((one) => !news.includes(one))), SHOWN_FOR);
  });
  return (
    <div class="arrivals" aria-hidden="true">
      {shown
        .filter(({ key }) => here.some((one) => one.key === key))
        .map(({ id, face, key }) => (
          <div key={key} class={`arrival ${face ? "made" : ""}`}>
            <Face id={id} />
            <bdi class="display">{view.name(id)}</bdi>
          </div>
        ))}
    </div>
  );
}
