import { count, decimal, list, plural } from "../language/format";

export const nights = {
  title: "Our nights",
  hint: "Every game that you have run, kept under your private link.",
  empty: "No games yet. When you run a room, its finished games are kept here.",
  earlier: "Show earlier nights",
  wins: "Wins",
  winsOf: (wins: number, games: number) => `${wins} of ${games}`,
  winsSpoken: (wins: number, games: number) => `won ${wins} of ${count(games, "game")}`,
  everyone: (people: number) => `All ${people} players`,
  room: (code: string) => `Room ${code}`,
  won: (names: string[]) => plural(names.length, `${list(names)} won`, `${list(names)} won`),
  noWinner: "Nobody won",
  tables: (tables: number) => count(tables, "table"),
  deleteGame: "Delete this game",
  deleteGameQuestion: "Delete this game and its pictures for good?",
  deleteNight: "Delete this night",
  deleteNightQuestion: (code: string) =>
    `Delete room ${code} for good, with its names, games and pictures? Anyone still in it is sent out.`,
  delete: "Delete",
};

export const results = {
  table: (table: number) => `Table ${table}`,
  winner: "winner",
  bot: "bot",
  endedEarly: "Ended early",
  average: (average: number) => `The average was ${decimal(average, 1)}, without the bots.`,
};

export const report = {
  title: "Class report",
  about: (game: string, code: string, when: string) => `${game}, in room ${code}, on ${when}`,
  again: "Try again",
  print: "Print",
  spreadsheet: "Spreadsheet",
  file: (code: string, game: number) => `picknight-${code}-game-${game}-report.xlsx`,
  /** It names a sheet of a spreadsheet: at most 31 characters, and none of : / ? * [ ]. */
  results: "Results",
  table: "Table",
  team: "Team",
  players: "Played by",
  points: "Points",
  outcome: "Outcome",
  won: "Won",
  endedEarly: "Ended early",
  wonEarly: "Ahead when it was ended",
  bot: (name: string) => `${name} (bot)`,
};
