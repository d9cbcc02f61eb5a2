import { openRoom } from "../../../connection/api";
import { recall } from "../../../connection/memory";
import { send } from "../../../connection/room";
import { nameless } from "../text/box";

/** A new room, with its game begun. The commands wait for the connection, and go in order. */
export async function playAlone() {
  // It plays the English packs only.
  if (!(await openRoom({ partner: true, packs: ["standard"] }))) return;
  send({ type: "join", name: recall("name") || nameless });
  send({ type: "start", game: 1 });
}
