/**
 * Delivers what the Host made while the line was down. By the time that it is back, the card may
 * have been passed or guessed, or the turn may be over, so this does not depend on any screen.
 */
import { latestView, listen, post } from "../../../connection/room";
import { draftNames, draftOf } from "./drafts";
import { agree, sendEdits } from "./sending";

const CHECK_EVERY = 1500;
const MOST_CHECKS = 8;

/** By surface: the drafts that the server is not yet known to have whole. */
const doubtful = new Map<string, string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function doubtAll() {
  const { code, match } = latestView.peek()?.room ?? {};
  doubtful.clear();
  for (const name of draftNames()) {
    const [room, surface = ""] = name.split(" ");
    if (room === code && surface.startsWith(`${match?.number}-`)) doubtful.set(surface, name);
  }
  check(MOST_CHECKS);
}

function check(left: number) {
  clearTimeout(timer);
  if (left === 0 || doubtful.size === 0) return;
  for (const surface of doubtful.keys()) post({ type: "watch", surface });
  timer = setTimeout(check, CHECK_EVERY, left - 1);
}

listen((message) => {
  if (message.type === "welcome") doubtAll();
  if (message.type !== "edits" || !message.whole) return;
  const { surface, edits } = message;
  const draft = draftOf(doubtful.get(surface) ?? "");
  if (draft.length <= edits.length || !agree(draft, 0, edits)) doubtful.delete(surface);
  else sendEdits(surface, draft, edits.length, true);
});

// After a reload, this code arrives later than the welcome.
doubtAll();
