export const report = {
  /** It names a sheet of a spreadsheet: at most 31 characters, and none of : / ? * [ ]. */
  pupils: "Pupils",
  pupilsNote:
    "A gift passed on a card that the neighbour wanted, and a block kept it. Picks made by the clock or a bot are neither, and a table that was ended early is not judged.",
  pupil: "Pupil",
  table: "Table",
  gifts: "Gifts",
  blocks: "Blocks",
  automatic: "Picks by the clock or a bot",
  /** It names a sheet of a spreadsheet: at most 31 characters, and none of : / ? * [ ]. */
  passes: "Gifts and blocks",
  passesNote:
    "Points are an estimate of the card's worth to the neighbour, as far as the pupil could tell.",
  round: "Round",
  kind: "Pick",
  kinds: { gift: "Gift", block: "Block" },
  card: "Card",
  neighbour: "Neighbour",
  points: "Points",
};
