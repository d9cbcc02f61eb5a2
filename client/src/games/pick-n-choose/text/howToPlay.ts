export const howToPlay = {
  activities: "The Host's rules for each activity",
  whoResumes: "The Host or the room's owner resumes.",
  firstTime: "First time? Hide your screen, and pass any word that is too hard.",
};

/** Captions for an animation. Each is on screen for four seconds, so keep it short. */
export const film = {
  deal: "The Host gets five secret words.",
  choose: "Pick a way to give each clue. Harder ways pay more.",
  guess: "Get your team to guess before time is up.",
  steal: "Miss one, and the next side can steal it.",
  wheel: "Dare the Wheel: double points, or lose 100. Top score wins!",
  /** The word on the card. The Host draws a snail. */
  word: "snail",
  /** A wrong guess at a half-drawn snail, in a small speech bubble. */
  wrong: "Lollipop?",
  right: "Snail!",
  /** A wrong guess at a badly drawn rocket, in a small speech bubble. */
  missed: "Carrot?",
  stolen: "Rocket!",
};
