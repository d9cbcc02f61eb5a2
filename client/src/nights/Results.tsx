import "./nights.css";
import { Bot, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../connection/api";
import { useLoaded } from "../connection/loading";
import type { GameResult, SideResult } from "../generated/wire";
import { RecordButton, ReportLink } from "../room/AfterGame";
import { gameOf } from "../room/gameList";
import { usePlace } from "../room/place";
import { common } from "../text/common";
import { localName } from "../text/names";
import { results as t } from "../text/nights";

/** A finished game's scores, and the ways to all else that it left behind. */
export function Results({
  result,
  children,
}: {
  result: GameResult;
  children?: ComponentChildren;
}) {
  const { listing, tables, average } = result;
  const { screens } = gameOf(listing.game);
  useEffect(() => void screens.fetch(), []);
  const Links = screens.loaded.value?.PastGameLinks;
  const numbered = tables.some(({ table }) => table > 0);
  return (
    <div class="stack">
      {average !== null && <p>{t.average(average)}</p>}
      {result.for_class && <ReportLink game={listing.number} />}
      <div class="kept-tables">
        {tables.map(({ table, sides, ended_early }) => (
          <div key={table} class="stack">
            {numbered && <h3>{t.table(table + 1)}</h3>}
            {ended_early && <p class="muted">{t.endedEarly}</p>}
            <ul class="kept-sides">
              {[...sides]
                .sort((a, b) => b.score - a.score)
                .map((side, place) => (
                  <Side key={place} {...side} />
                ))}
            </ul>
            <div class="row">
              {Links && <Links {...listing} table={table} numbered={numbered} />}
              <RecordButton game={listing.number} table={table} numbered={numbered} />
            </div>
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}

const Side = ({ team, players, score, won }: SideResult) => (
  <li class={won ? "won" : ""}>
    <span>{won && <Trophy role="img" aria-hidden={false} aria-label={t.winner} />}</span>
    <span class="grow">
      {team && <bdi class="display">{localName(team)}</bdi>}
      {players.map(({ name, bot }) => (
        <span key={name} class="kept-name">
          <bdi>{bot ? localName(name) : name}</bdi>
          {bot && <Bot role="img" aria-hidden={false} aria-label={t.bot} />}
        </span>
      ))}
    </span>
    <b class="display">{score}</b>
  </li>
);

/** For the lobby, whose view lists its earlier games without their results. */
export function FetchedResults({ game }: { game: number }) {
  const { path } = usePlace();
  const { value, failure } = useLoaded(() => api<GameResult>(`${path}/games/${game}/result`));
  if (value) return <Results result={value} />;
  return <p class="muted centre">{failure?.message ?? common.loading}</p>;
}
