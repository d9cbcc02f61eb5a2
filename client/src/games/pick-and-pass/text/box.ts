export const box = {
  title: "Pick-and-pass",
  blurb: "Keep one card and pass the rest. Every pick is a gift or a block.",
  facts: "1+ players · 5 min",
};

export const links = { lab: "Designer's lab" };

/** By the names that the server gives them. */
export const botNames = {
  /** A bot's playful name, in one short word. This one picks at random. */
  Dizzy: "Dizzy",
  /** A bot that grabs points. */
  Gobbler: "Gobbler",
  /** A bot that plans ahead. */
  Plotter: "Plotter",
  /** The best bot. */
  Maestro: "Maestro",
};
