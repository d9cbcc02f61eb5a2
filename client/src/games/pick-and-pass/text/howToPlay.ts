export const howToPlay = {
  rules: [
    "Everyone keeps one card from their hand, all at the same time.",
    "The kept cards are turned face up, and the rest of each hand goes to a neighbour.",
    "This goes on until one card is passed to you, and you keep that too.",
    "The most points wins. Watch what your neighbour collects: you decide what reaches them.",
  ],
  scoring: "Cards of one colour score, and so do runs of numbers.",
};
