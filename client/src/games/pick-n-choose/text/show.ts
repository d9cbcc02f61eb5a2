import { count } from "../../../language/format";

export const show = {
  skip: "Skip",
  opening: (host: string) => `How did ${host} do?`,
  openingHint: "Watch the cards again, and vote for your favourite.",
  nobody: "Nobody got it",
  guessedIn: (seconds: number) => `Guessed in ${count(seconds, "second")}`,
  guessedByIn: (name: string, seconds: number) => `${name} got it in ${count(seconds, "second")}`,
  alsoGuessed: (guesses: string) => `Wrong guesses: ${guesses}`,
  vote: "My favourite",
  voted: "Voted!",
  voteFor: (word: string) => `Vote for “${word}” as your favourite`,
  votes: (votes: number) => count(votes, "vote"),
  lurking: (side: string) => `Waiting to steal: ${side}`,
  noteHint: "Keep quiet, and note a steal guess.",
  notesAreSecret: "Only your side sees these.",
  noteLabel: "Your secret guess",
  note: "Note",
  nothingToNote: "There is no card to steal just now.",
  notedEarlier: (card: number) => `That is noted for card ${card}, where you began it.`,
  answerWith: (answer: string) => `Answer “${answer}”`,
  atStake: (points: number) => `For ${points} points…`,
  stolen: "Stolen!",
  noSteal: "No steal!",
  haul: (side: string, points: number) => `${points} points to ${side}`,
  noHaul: "Nobody gets the points",
  race: "And now, the scores",
  onYourMarks: "On your marks…",
  /** On the TV, under the winners. */
  onThePhones: "The poster and the rematch are on your phones.",
  poster: "Poster",
  posterTitle: "The poster of the night",
  posterHeading: "A night of Pick 'N' Choose",
  savePoster: "Save the poster",
};

export const awardTitles = {
  "fastest-guess": "Fastest guess",
  "boldest-price": "Boldest price",
  "best-thief": "Best thief",
  favourite: "The room's favourite",
  "best-turn": "Best turn",
};

export const awardReasons = {
  fastest: (word: string, seconds: number) => `“${word}” in ${count(seconds, "second")}`,
  boldest: (word: string, points: number) => `“${word}” for ${points} points`,
  thief: (points: number) => `${points} points stolen`,
  favourite: (word: string, votes: number) => `“${word}”, with ${count(votes, "vote")}`,
  turn: (points: number) => `${points} points in one turn`,
};
