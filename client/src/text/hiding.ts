export const hiding = {
  hint: "The newest is first. What you hide goes from every screen, for good.",
  nothing: "Nobody has typed or drawn anything yet.",
  picture: "A picture",
  pictureOf: (word: string) => `The picture of “${word}”`,
  hide: "Hide",
  hideThis: (line: string) => `Hide: ${line}`,
  hidden: "Hidden",
  blanked: "The room's owner has hidden this.",
};
