import "./nights.css";
import { signal } from "@preact/signals";
import { ChevronDown, Trash2, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { report, request } from "../connection/api";
import type { GameResult, KeptGame, Night } from "../generated/wire";
import { Head } from "../room/Face";
import { gameOf, games, type Memory } from "../room/gameList";
import { LastingSheet } from "../room/LastingSheet";
import { NightContext, usePlace } from "../room/place";
import { common } from "../text/common";
import { localName } from "../text/names";
import { nights as t } from "../text/nights";
import { Button } from "../ui/Button";
import { Page, Screen } from "../ui/Screen";
import { Confirm } from "../ui/Sheet";
import { dayOf, timeOf } from "./dates";
import { Results } from "./Results";
import { useNights } from "./useNights";
import { winsByName } from "./wins";

const LEADERS = 4;

/** One game is open at a time, so a gallery or debrief knows which night it is in. */
const opened = signal<string | null>(null);

export function Nights() {
  const { nights, loading, problem, load, showEarlier } = useNights();
  return (
    <Page>
      <Screen class="nights" title={t.title} hint={t.hint}>
        {problem && <p class="note">{problem}</p>}
        <Wins results={nights.flatMap(({ games }) => games.map(({ result }) => result))} />
        {nights.map((night) => (
          <OneNight key={night.id} night={night} onChange={() => load(night.id)} />
        ))}
        <p class="muted centre" role="status">
          {loading ? common.loading : nights.length === 0 && !problem && t.empty}
        </p>
        {showEarlier && <Button onClick={showEarlier}>{t.earlier}</Button>}
        {!loading && <Memories />}
      </Screen>
    </Page>
  );
}

function Memories() {
  const [memories, setMemories] = useState<Memory[]>([]);
  useEffect(() => {
    Promise.all(games.flatMap((game) => game.memory?.() ?? [])).then(setMemories, report);
  }, []);
  return (
    <>
      {memories.map((memory) => (
        <Delete
          key={memory.path}
          {...memory}
          onDeleted={() => setMemories(memories.filter((other) => other !== memory))}
        />
      ))}
    </>
  );
}

function Wins({ results }: { results: GameResult[] }) {
  const [all, setAll] = useState(false);
  const tallies = winsByName(results);
  const most = tallies[0]?.wins;
  if (!most) return null;
  const shown = all ? tallies : tallies.slice(0, LEADERS).filter(({ wins }) => wins > 0);
  return (
    <section class="panel stack">
      <h2>
        <Trophy /> {t.wins}
      </h2>
      <ol class="wins">
        {shown.map(({ name, wins, games }, place) => (
          <li key={name} style={{ "--share": `${(100 * wins) / most}%` }}>
            <Head id={place + 1} name={name} />
            <bdi class="grow display">{name}</bdi>
            <b aria-hidden="true">{t.winsOf(wins, games)}</b>
            <span class="unseen">{t.winsSpoken(wins, games)}</span>
          </li>
        ))}
      </ol>
      {shown.length < tallies.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {t.everyone(tallies.length)}
        </Button>
      )}
    </section>
  );
}

function OneNight({ night, onChange }: { night: Night; onChange(): void }) {
  const { id, code } = night;
  const games = [...night.games].reverse();
  const day = dayOf(games[0]?.started ?? 0);
  const place = { path: `nights/${id}`, code, tv: false, owner: true, seats: [] };
  return (
    <NightContext.Provider value={place}>
      <section class="night stack">
        <header class="row">
          <h2 class="grow">
            {day} <small class="muted">{t.room(code)}</small>
          </h2>
          <Delete
            brief
            label={t.deleteNight}
            question={t.deleteNightQuestion(code)}
            path={place.path}
            onDeleted={onChange}
          />
        </header>
        {games.map((game) => (
          <Game
            key={game.result.listing.number}
            {...{ game, day }}
            onDeleted={games.length > 1 ? onChange : null}
          />
        ))}
      </section>
    </NightContext.Provider>
  );
}

interface GameProps {
  game: KeptGame;
  /** The night's. A room that is used again has games of other days. */
  day: string;
  /** Null for a night's only game, which goes with the night. */
  onDeleted: (() => void) | null;
}

function Game({ game: { result, started }, day, onDeleted }: GameProps) {
  const path = `${usePlace().path}/games/${result.listing.number}`;
  const open = opened.value === path;
  const toggle = (now: boolean) => {
    if (now !== open) opened.value = now ? path : null;
  };
  const { box } = gameOf(result.listing.game);
  const [Icon = Trophy] = box.icons;
  return (
    <details
      class="panel kept-game"
      open={open}
      onToggle={(event) => toggle(event.currentTarget.open)}
    >
      <summary>
        <span class="kept-game-icon" style={{ background: box.colour }}>
          <Icon />
        </span>
        <span class="grow">
          {headline(result)}
          <small class="muted">
            {box.title} · {dayOf(started) !== day && `${dayOf(started)} · `}
            {timeOf(started)}
          </small>
        </span>
        <ChevronDown />
      </summary>
      {open && (
        <Results result={result}>
          {onDeleted && (
            <Delete
              label={t.deleteGame}
              question={t.deleteGameQuestion}
              path={path}
              onDeleted={onDeleted}
            />
          )}
          <LastingSheet />
        </Results>
      )}
    </details>
  );
}

function headline({ tables }: GameResult): string {
  if (tables.length > 1) return t.tables(tables.length);
  const winners = tables.flatMap(({ sides }) => sides.filter(({ won }) => won));
  const names = winners.flatMap(({ players }) =>
    players.map(({ name, bot }) => (bot ? localName(name) : name)),
  );
  if (names.length === 0) return t.noWinner;
  const team = winners[0]?.team;
  return t.won(team && names.length > 3 ? [localName(team)] : names);
}

interface DeleteProps {
  label: string;
  brief?: boolean;
  question: string;
  path: string;
  onDeleted(): void;
}

function Delete({ label, brief, question, path, onDeleted }: DeleteProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon={Trash2} label={label} onClick={() => setAsking(true)}>
        {!brief && label}
      </Button>
      {asking && (
        <Confirm
          question={question}
          action={t.delete}
          onConfirm={() => request(path, { method: "DELETE" }).then(onDeleted, report)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
