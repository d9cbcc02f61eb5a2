export const box = {
  title: "Pick 'N' Choose",
  blurb: "Draw it, sculpt it, mime it, hum it. The harder the way, the more it pays.",
  facts: "2+ players · 5+ min",
};

export const links = { decks: "Your own words" };

/** Someone who plays alone, and has never typed a name. */
export const nameless = "Player";
