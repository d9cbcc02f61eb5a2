export const gallery = {
  open: "Gallery",
  title: "The gallery",
  hanging: "Hanging the pictures…",
  empty: "Nothing was drawn, sculpted or bent on screen in this game.",
  again: "Try again",
  media: { drawing: "Pencil on paper", clay: "Clay", wire: "Wire" },
  /** What became of the word that a piece stands for. */
  results: { guessed: "guessed", stolen: "stolen", missed: "misunderstood" },
  caption: (word: string, maker: string) => `“${word}” by ${maker}`,
  by: (maker: string) => `by ${maker}`,
  save: "Save",
  saveLabel: (caption: string) => `Save ${caption} as a picture`,
  place: (place: number, of: number) => `The gallery: ${place} of ${of}`,
};
