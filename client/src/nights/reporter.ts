/** What a game adds to the class report. The page and the spreadsheet show the same cells. */
import type { ComponentType } from "preact";
import type { GameReport } from "../generated/wire";

export interface ReportSheet {
  /** It names a sheet of the spreadsheet, so it has at most 31 characters. */
  title: string;
  /** How to read it. */
  note?: string;
  header: string[];
  rows: (string | number)[][];
}

/** Each of `report.tables` is what the game's own `report` made on the server. */
export interface Reporter {
  sheets(report: GameReport): ReportSheet[];
  /** Something to do next. `path` is the game's, for its routes. */
  Action?: ComponentType<{ report: GameReport; path: string }>;
}
