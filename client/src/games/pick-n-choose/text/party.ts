import { list, lowerCase } from "../../../language/format";

export const activities = {
  drawing: {
    name: "Drawing",
    doing: (host: string) => `${host} draws`,
    do: "Draw it in pencil.",
    dont: "No letters or numbers.",
  },
  clay: {
    name: "Clay",
    doing: (host: string) => `${host} sculpts`,
    do: "Sculpt it. You may make it move.",
    dont: "Clay only: no talking.",
  },
  mime: {
    name: "Mime",
    doing: (host: string) => `${host} mimes`,
    do: "Act it out in silence.",
    dont: "No touching or pointing at things.",
  },
  hum: {
    name: "Hum",
    doing: (host: string) => `${host} hums`,
    do: "Hum a tune with your mouth shut, or whistle it.",
    dont: "No words.",
  },
  wire: {
    name: "Wire",
    doing: (host: string) => `${host} bends wire`,
    do: "Shape the two wires. You may make them move.",
    dont: "Wire only: no talking.",
  },
  clown: {
    name: "Clown",
    doing: (host: string) => `${host} clowns`,
    do: "Pull faces and make noises.",
    dont: "No real words, singing or humming.",
  },
  "one-word": {
    name: "One word",
    doing: (host: string) => `${host} gives one word`,
    do: "Give a single word as a clue.",
    dont: "No translation, nothing with the same root.",
  },
  "two-words": {
    name: "Two words",
    doing: (host: string) => `${host} gives two words`,
    do: "Give two words, together or one by one.",
    dont: "No translation, nothing with the same root.",
  },
  question: {
    name: "Question",
    doing: (host: string) => `${host} asks`,
    do: "Read the question aloud.",
    dont: "Add nothing to it.",
  },
};

export const typedQuestion = { do: "Let them read the question.", dont: "Add nothing to it." };

export const party = {
  together: (names: string[]) => list(names),
  turn: (turn: number, turns: number) => (turn > turns ? "Tie-break" : `Turn ${turn} of ${turns}`),
  /** Follows the score: "120 of 400". */
  target: (points: number) => `of ${points}`,
  playing: "playing now",
  points: (points: number) => `${points} points`,
  cards: "The five cards",
  card: (card: number) => `Card ${card + 1}`,
  hostsRules: "The Host's rules:",
  results: { guessed: "Guessed", stolen: "Stolen", missed: "Missed" },
  joinSide: (name: string, side: string) => `${name} joins ${side}`,
  latecomer: "You are watching. You can join a team between turns.",
  watchingOnly: "You are watching this one, and can play in the next.",
};

export const appointing = {
  title: (side: string) => `Up next: ${side}`,
  ours: "Who will be Host? The Host sees five words, and gets the others to guess them.",
  theirs: "They are choosing a Host, who will have five words to get across.",
  neutral: (guesser: string) => `${guesser} guesses for both rivals, and has no score.`,
  cooperate: (points: number) => `Take turns as Host, and reach ${points} points together.`,
  me: "I'll be the Host",
  other: (name: string) => `${name} is the Host`,
  /** Follows a player's name. */
  asHost: "is the Host",
  change: "Change the Host",
  timed: (time: string) => `The Host has ${time} on the timer for five cards.`,
  untimed: "The Host has five cards, and ends the turn when they like.",
  how: [
    "Each card has prices: harder ways pay more.",
    "Teammates guess. What they miss, the next side can steal.",
  ],
  howAlone: "Guess as often as you like.",
};

export const ready = {
  you: "You're the Host",
  they: (host: string) => `${host} is the Host`,
  gamble: "Feeling lucky? The Wheel doubles your points, but picks the activity. It may cost 100.",
  waiting: "They may spin the Wheel, and then they turn the timer.",
  waitingUntimed: "They may spin the Wheel, and then they deal five cards.",
  spinning: "Round it goes…",
  doubled: (activity: string) => `${activity} for all five, at double points!`,
  penalty: "Ouch: −100! The turn is played as usual.",
  spin: "Spin the Wheel",
  go: "Turn the timer",
  deal: "Deal the cards",
  wheel: "The Wheel",
};

export const missing = {
  host: (host: string) => `${host} has stepped out`,
  short: (side: string) => `${side} are short of players`,
  waitingFor: (names: string[]) => `Waiting for ${list(names)}`,
  replace: "Who will be Host instead?",
  replaceOrEnd: "The sand has stopped. Choose a new Host for the remaining cards, or end the turn.",
  theyChoose: (side: string) => `${side} are choosing how to go on.`,
  waitOrEnd: "The sand has stopped. It runs again if they come back, or the turn can be ended.",
  joinOrSkip:
    "A turn takes a Host and a guesser. Someone can join them, or the turn can be skipped.",
  waitOrSkip: "Someone else can take the seat by typing that name, or the turn can be skipped.",
  /** Follows a player's name. */
  takesOver: "takes over as Host",
  end: "End the turn",
  skip: "Skip the turn",
};

export const performing = {
  takeCard: "Take a card",
  takeHint: "Any order. You can pass, and come back later.",
  nextCard: "Next card",
  firstCard: "Look at the first card",
  chooseHow: "How will you get it across?",
  chooseHint: "Harder ways pay more. Once chosen, it stays.",
  option: (activity: string, points: number) => `${activity}, ${points} points`,
  hostTaking: (host: string) => `${host} is taking a card`,
  hostChoosing: (host: string) => `${host} is choosing how`,
  getReady: (guessers: string[]) =>
    guessers.length > 3 ? "Guessers, get ready!" : `${list(guessers)}, get ready to guess!`,
  youGetReady: "Get ready to guess!",
  shout: "Shout your guesses!",
  type: "Type your guesses, as many as you like.",
  othersGuess: (side: string) => `Guessing: ${side}`,
  keepQuiet: "Keep quiet, and think: you may get to steal it.",
  peek: "Hold to see the word",
  alsoRight: (answers: string[]) => `Also right: ${answers.join(", ")}`,
  forbidden: (clues: string[]) => `Forbidden: ${clues.join(", ")}`,
  timeRanOut: "Time ran out. A last-second guess can be put right when the turn is scored.",
  gotIt: "Got it!",
  /** A verb: put this card off until later. */
  pass: "Pass",
  secondWord: (points: number) => `Add a second word (${points} points)`,
  gestures: { "keep-going": "Keep going!", almost: "Almost!" },
  guess: "Your guess",
  send: "Send",
  noCard: "There is no card to guess just now.",
  guesses: "Guesses",
  /** A tag on a guess that is nearly right. */
  close: "close",
  acceptClose: "Accept",
  accept: (guess: string) => `Accept “${guess}”`,
  clue: (words: number) => (words === 1 ? "One word" : "One or two words"),
  /** Sends the typed clue. */
  giveClue: "Give",
  insist: "Give it anyway",
  overruled: (clue: string) => `The Host gave “${clue}” in spite of a warning.`,
  nothingMade: {
    drawing: "The Host left the pad blank.",
    clay: "The Host left the clay untouched.",
    wire: "The Host left the wire untouched.",
  },
  nothingTyped: "The Host typed no clue.",
  clueComing: "The clue is coming…",
  scored: (word: string, points: number) => `${word}! ${points} points.`,
  by: (name: string) => `guessed by ${name}`,
  /** {material} is an activity's name. */
  surface: (material: string) => `${material}, as the Host makes it`,
};

export const flags = {
  flag: "Flag a foul",
  title: "What was wrong?",
  hint: "Play goes on. It is settled on the score pad, after the turn.",
  fouls: {
    translation: "A translation",
    letters: "Letters or numbers",
    talking: "Talking",
    other: "Something else",
  },
  flagged: (foul: string) => `Flagged: ${lowerCase(foul)}`,
  flaggedCard: (card: number, foul: string) => `Card ${card} is flagged: ${lowerCase(foul)}`,
  withdraw: "It was fair",
  uphold: "Foul: no points",
};

export const stealing = {
  title: (side: string) => `Time's up! ${side} can steal`,
  untimedTitle: (side: string) => `${side} can steal`,
  yours: "Confer, then give one answer for this card.",
  theirs: "They get one answer for each card that had a clue. Give nothing away!",
  deserted: "Nobody is left on that side to answer.",
  judge: "Was their answer right?",
  judging: (host: string) => `${host} says whether that was right.`,
  which: (place: number, of: number) => `Steal ${place} of ${of}`,
  said: "We've said it: show the word",
  saidInstead: "We said it aloud",
  answer: "Your one answer",
  /** Sends the side's one answer. */
  commit: "Commit",
  decline: "No idea",
  close: "End the steals",
  closeQuestion: "End the steals? The cards that are left earn nothing.",
  right: "Right",
  wrong: "Wrong",
  answered: (answer: string) => `They answered “${answer}”.`,
  wrongGuesses: (guesses: string[]) => `Already tried: ${guesses.join(", ")}`,
  conference: "Only your side sees this",
  whisper: "Whisper to your side",
};

export const reviewing = {
  title: (side: string, points: string) => `${side}: ${points} points`,
  clean: "All five!",
  hint: (side: string) => `Check the cards. Then ${side} can move play on.`,
  yours: "Check the cards, and tap one if it is wrong.",
  unsettled: "A guessed card is flagged. It keeps its points unless you call it a foul.",
  unsettledTheirs: "A guessed card is flagged. It keeps its points unless it is called a foul.",
  next: { turn: "Next turn", "tie-break": "A tie! One more turn each", result: "See the result" },
  wheel: "The Wheel",
  unplayed: "Not played",
  stolenBy: (side: string) => `Stolen by ${side}`,
  correct: (word: string) => `Correct “${word}”`,
  /** A list of activities follows. */
  guessedAs: "It was guessed, by",
  asPlayed: (activity: string) => `${activity} (as played)`,
  whoAwards: "The Host's side awards steals.",
  missed: "It earns nothing",
  stolen: "It was stolen",
  lastWord: "As the owner, you have the last word.",
  correction: (by: string, word: string, result: string, points: number) =>
    `${by} corrected “${word}”: ${lowerCase(result)}, ${points} points.`,
  cameClose: (guess: string) => `“${guess}” came close.`,
  correctScore: "Correct a score",
  whichTurn: "Which turn was scored wrongly? Everyone is told of the change.",
  pastTurn: (turn: number, host: string, points: string) =>
    `Turn ${turn}, ${host}: ${points} points`,
  allTurns: "All turns",
  onlyTheOwner: "Only the room's owner can correct this card now.",
  lateCorrection: {
    guessed: (word: string, turn: number, points: number) =>
      `The owner corrected turn ${turn}: “${word}” was guessed, for ${points} points.`,
    stolen: (word: string, turn: number, points: number) =>
      `The owner corrected turn ${turn}: “${word}” was stolen, for ${points} points.`,
    missed: (word: string, turn: number) =>
      `The owner corrected turn ${turn}: “${word}” earns nothing.`,
  },
  theOwner: "The owner",
};

export const pad = {
  title: "Score pad",
  turn: "Turn",
  host: "Host",
  total: "Total",
  skipped: "Skipped",
};

export const over = {
  /** "wins" is for one person, and "win" for a team with a plural name. */
  won: (side: string, solo: boolean) => (solo ? `${side} wins!` : `${side} win!`),
  reached: "You did it!",
  missed: "Not this time!",
  by: (points: number) => `By ${points} points.`,
  tie: "It ends level",
  tieHint: "Too few players are left for a tie-break.",
  endedEarly: "The game was ended early. The scores count as they stood.",
  byDefault: "The other side has left.",
  forfeited: "A side that has left cannot win, whatever its score.",
  byTieBreak: (points: number) => `By ${points} points, after a tie-break.`,
  against: (points: string, target: number) => `${points} points, and ${target} were needed.`,
};

export const options = {
  shuffle: "Shuffle teams",
  teamName: (team: number) => `Name of team ${team + 1}`,
  save: "Save",
  duo: (target: number) => `One side, aiming for ${target}`,
  rivals: "Rivals",
  neutralTitle: "Guesses for both",
  neutral: "Who guesses for both rivals?",
  youngest: "Who is youngest? They start.",
  youngerRival: "Which rival is younger? They start.",
  coin: "Toss a coin",
  place: "Where is everyone?",
  places: { together: "Together", apart: "Apart" },
  activities: (on: number) => `Activities (${on} of 9)`,
  switchOff: "Tap one to switch it off",
  props: "Real paper, clay and wire",
  propsHint: "When this is off, the Host's screen is the pad, the clay and the wire.",
  typing: "Type guesses and clues",
  typingHint: "A right guess scores by itself. Shouting still works.",
  calls: "Mime, hum and clown by camera and microphone",
  callsHint: "Switch this off if you have a video call of your own.",
};
