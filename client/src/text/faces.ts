export const faceMaker = {
  board: "Your face",
  pencilHint: "Draw a face. It need not be your own",
  done: "That's me!",
  blank: "There is nothing there yet.",
  tooLarge: "That is too much detail for a face. Undo a little of it.",
};

export const reactions = {
  title: "Reactions",
  names: { laugh: "Laugh", wow: "Gasp", love: "Love it", groan: "Groan" },
};
