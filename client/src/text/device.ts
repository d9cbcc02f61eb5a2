import { count, list, plural } from "../language/format";

export const device = {
  title: "My private link",
  hint: "Browsers forget. This link brings your decks, rooms and nights to any browser, at any address.",
  show: "Show my link",
  warning: "Whoever has this link is you: they get your decks, your seats and your cards.",
  qr: "QR code for your private link",
  keepIt: "Scan it with your other device, or keep it in a note to yourself.",
  haveOne: "Have a link from before?",
  paste: "Paste it here",
  open: "Open",
  notALink: "That is not a whole private link. Copy all of it, and try again.",

  nothing: "This link has no decks or rooms on this server.",
  noDecks: "No decks are kept yet.",
  decks: (decks: number) => `It keeps ${count(decks, "deck")}.`,
  nights: "It keeps past games, under “Our nights”.",
  rooms: (codes: readonly string[]) =>
    plural(codes.length, `It is in room ${list(codes)}.`, `It is in rooms ${list(codes)}.`),
  hosts: (code: string) => `It is the host's link, and takes the controls of room ${code}.`,
  room: (code: string) => `Room ${code}`,

  offer: "A private link",
  offerHint: "Use it only if it is your own.",
  accept: "Use this link here",
  nothingLost: "If this browser has decks or rooms already, they wait under “My private link”.",

  earlier: "Earlier in this browser",
  move: "Move decks and nights here",
  switchBack: "Switch back",
  forget: "Forget",
  forgetQuestion: "Forget these? Only their own private link can bring them back.",
};
