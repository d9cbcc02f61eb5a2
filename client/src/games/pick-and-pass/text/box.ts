export const box = {
  title: "Pick-and-pass",
  blurb: "Keep one card and pass the rest. Every pick is a gift or a block.",
  facts: "1+ players · 5 min",
};

export const links = { lab: "Designer's lab" };
