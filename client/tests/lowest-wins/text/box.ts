export const box = {
  title: "Lowest wins",
  blurb: "Choose a number in secret. The lowest that nobody shares takes the point.",
  facts: "2+ players · 2 min",
};
