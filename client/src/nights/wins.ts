import type { GameResult } from "../generated/wire";

export interface Tally {
  name: string;
  wins: number;
  games: number;
}

/** Most wins first. There are no accounts, so a name is a person, whatever its capitals. */
export function winsByName(results: GameResult[]): Tally[] {
  const tallies = new Map<string, Tally>();
  const sides = results.flatMap(({ tables }) => tables.flatMap((table) => table.sides));
  for (const { players, won } of sides) {
    for (const { name } of players.filter(({ bot }) => !bot)) {
      const key = name.normalize("NFKC").toLowerCase();
      const tally = tallies.get(key) ?? { name, wins: 0, games: 0 };
      tallies.set(key, { ...tally, wins: tally.wins + Number(won), games: tally.games + 1 });
    }
  }
  return [...tallies.values()].sort(
    (a, b) => b.wins - a.wins || a.games - b.games || a.name.localeCompare(b.name),
  );
}
