import { count, list, plural } from "../language/format";

export const home = {
  tagline: "Party games, played on your phones.",
  start: "Start a game night",
  alone: "Play alone",
  tv: "Make this screen the TV",
  classroom: "Run a class",
  joinTitle: "Friends started already?",
  code: "Room code",
  join: "Join",
  back: (code: string) => `Back to room ${code}`,
  /** Names the other links, for a screen reader. */
  more: "More",
  freeTable: "Play with clay",
  print: "Print and play",
};

export const room = {
  title: (code: string) => `Room ${code}`,
  connecting: "Finding the room…",
  lostFarAway: "Reconnecting… If this goes on, the link has changed: ask for the new one.",
  lost: "Reconnecting…",
  shutOut: "You are not in the room",
  tryAgain: "Try again",
  home: "Back to the start",
  /** A verb. */
  mute: "Mute",
  muteEffects: "Mute the effects",
  menu: "Menu",
  pause: "Pause",
  resume: "Resume",
  paused: { asked: "Paused", outage: "The server was away" },
  pausedHint: "Everything is as it was, and the clock has waited.",
  pausedWait: "The room's owner resumes.",
  you: "you",
  /** A tag on someone whose phone is not connected. */
  away: "away",
  areAway: (names: string[]) => `Away: ${list(names)}`,
  /** A tag on someone who has left the room. */
  left: "left",
  owner: "owner",
  bot: "bot",
  nextGameBegun: "The next game has started.",
  toNextGame: "Go to it",
  nowOwner: "You have the room's controls now.",
};

export const joining = {
  title: "What shall we call you?",
  hint: (names: string[]) =>
    names.length === 0
      ? "You are the first one here."
      : names.length > 4
        ? `${names.length} people are here.`
        : plural(names.length, `${list(names)} is here.`, `${list(names)} are here.`),
  name: "Your name",
  join: "Join",
  watch: "Just watch",
  returning: "I was playing on another phone",
  whichSeat: "Which seat is yours?",
  asked: (name: string) => `The owner has been asked to give you ${name}'s seat.`,
  askedTitle: "Waiting for the owner",
  askedHint: "If the owner's own phone is away, another player gets the controls within a minute.",
  refused: "The owner did not give you that seat.",
  notLetIn: "You were not given that seat, and the room is locked.",
  wereYouPlaying: "Were you playing on another phone?",
  ask: "Ask for my seat",
  sameName: (name: string) => `${name} has a seat already. Is that you?`,
  thatIsMe: "Yes, that is my seat",
  someoneElse: "No, I am someone else",
  moved: (name: string) => `${name}'s seat has moved to another device.`,
  movedHere: (name: string) => `${name}'s seat is on this device now.`,
  request: (name: string) => `Another phone asks for ${name}'s seat.`,
  allow: "Hand it over",
  deny: "No",
  takeSeat: "Join in",
  standIn: (name: string) => `A bot is playing for ${name}.`,
  takeBack: "Take the seat back",
  sittingOut: (name: string) => `${name} is sitting out, of the next game too.`,
  comeBack: "Come back in",
};

export const claim = {
  claim: "I run this room",
  onThePhone:
    "On the big screen that started the room, open the menu, choose “Give the room to a phone”, " +
    "and type this number.",
  fromTerminal: "If the room came from a terminal, open the private link that it shows instead.",
  give: "Give the room to a phone",
  atTheTv: "Open the room on your phone, and tap “I run this room”. It shows a number.",
  number: "The number on the phone",
  /** Hands over the room. */
  giveNow: "Give",
  notANumber: "Type the number that the phone shows.",
};

export const classroom = {
  openProjector: "Open the projector's view",
  elsewhere: "On another computer",
  projectorLink: "Link for the projector",
  wayBack: "The controls stay with you. Your private link brings them to any other device.",
};

export const invite = {
  scan: "Scan to join",
  qr: (url: string) => `QR code for ${url}`,
  orOpen: (address: string) => `or open ${address} and type this code`,
  title: "Invite people",
  link: "Link to this room",
  tv: "Open the TV view",
  tvHint: (address: string) => `A TV is optional. Type ${address} into its browser.`,
  thisIsTv: "This is the TV",
  far: "Friends far away",
  farLink: "Link for friends far away",
  farDown: "Their link is on its way. It needs the internet.",
  farChanged: "The link for friends far away has changed. Send it again.",
  cloudflare: "Their traffic passes through Cloudflare.",
  help: "Phones can't get in?",
};

export const faces = {
  make: "Make your face",
  makeFor: (name: string) => `${name}, make your face`,
  change: "Change your face",
  reset: "Reset the face",
};

export const cover = {
  title: (name: string) => `Pass to ${name}`,
  hint: "Everyone else, look away!",
  uncover: (name: string) => `I'm ${name}`,
  /** Covers the secret cards again. */
  hide: "Hide",
};

export const menu = {
  people: (n: number) => `People (${n})`,
  howToPlay: "How to play",
  addPlayer: "Add a player on this device",
  addHint: "For someone with no phone. You pass this one round.",
  theirName: "Their name",
  add: "Add",
  lock: "Lock the room",
  lockHint: "Nobody new can come in, and only you can change names.",
  classroom: "This is a class",
  classroomHint: "You keep the controls, only you change names, and reactions are off.",
  hideSomething: "Hide a line or a picture",
  maskRude: "Mask rude words",
  maskRudeHint: "Switch it off if everyone is an adult.",
  /** Stops a player from typing and reacting. It is not about sound. */
  mutePlayer: "Mute their typing and reactions",
  unmutePlayer: "Unmute",
  muted: "muted",
  removeWords: "Remove their name and all they typed",
  liftBans: "Let removed, renamed and reset people start afresh",
  takeControls: "Take the controls",
  takeRoomBack: "Take the room back? The phone that has it loses the controls and its past games.",
  endGame: "End this game",
  endQuestion: "End the game now? The scores count as they stand.",
  leavePage: "Back to the start page",
  newName: "New name",
  rename: "Rename",
  sitOut: "Sit out",
  sitIn: "Bring back in",
  toBot: "Let a bot play this seat",
  giveControls: "Give them the controls",
  moveSeat: "Move this seat to",
  choose: "Choose a device…",
  thisDevice: "This device",
  deviceOf: (name: string) => `${name}'s device`,
  moveTeam: (team: string) => `Move to ${team}`,
  remove: "Remove from the room",
  leave: "Leave the room",
  leaveQuestion: (heir: string) => `Leave the room, and give ${heir} the controls?`,
  eraseQuestion: (name: string) => `Remove ${name}, and all that they typed?`,
  removeQuestion: (name: string) => `Take ${name} out of the room?`,
  manage: (name: string) => `${name}: options`,
};

export const lobby = {
  ownerTitle: "What shall we play?",
  ownerHint: "Start when everyone is in.",
  guestTitle: "You're in!",
  watchingTitle: "The game is about to start",
  waitingFor: (owner: string | undefined) =>
    owner ? `${owner} starts when everyone is in.` : "The owner starts when everyone is in.",
  waitingForTeacher: "The teacher starts when everyone is in.",
  firstIn: "The first to join chooses the game.",
  game: "Game",
  start: "Start",
  players: (n: number) => count(n, "player"),
  nobody: "Nobody yet",
  sittingOut: "Sitting out",
  leaveOut: (names: string[]) => `Play without ${list(names)} (away)`,
  rematch: "Rematch",
  toLobby: "Change game",
  waitingForRematch: (owner: string | undefined) =>
    owner ? `${owner} chooses what is next.` : "The owner chooses what is next.",
  past: "Earlier games",
  pastGame: (number: number, game: string) => `${number}. ${game}`,
  results: "Results",
  report: "Class report",
  toResult: "Back to the result",
  record: "Game record",
  tableRecord: (table: number) => `Table ${table} record`,
};
