/** Captions for an animation. Each is on screen for four seconds, so keep it short. */
export const film = {
  keep: "Everyone keeps one card, all at once.",
  pass: "Pass the rest to your neighbour.",
  repeat: "Keep and pass until no cards are left.",
  colour: "Cards of one colour score.",
  run: "So do runs of numbers. Top score wins!",
};
