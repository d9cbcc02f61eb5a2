/** What a game gives the platform, and the list of games that this build was started with. */

import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { GameId, PastGame } from "../generated/wire";
import type { Reporter } from "../nights/reporter";
import type { Printable } from "../print/printable";
import { addNames } from "../text/names";
import { addRefusals, type Refusals } from "../text/refusals";
import { onDemand } from "../ui/lazy";
import type { CurrentView } from "./view";

/** A game's part of the first load. It should import little, and leave the rest to `load`. */
export interface Screens {
  box: Box;
  load(): Promise<RoomScreens>;
  /** Wording for the refusal codes that are this game's alone. */
  refusals?: Refusals;
  /** Its bots' names in this device's language, by the names that the server gives them. */
  botNames?: Record<string, string>;
  /** Pages outside any room, by the name after the #. It needs a vowel, which no room code has. */
  pages?: Record<string, SidePage>;
  /** Begins a game against or with bots, straight from the start page. */
  playAlone?(): Promise<unknown>;
  print?(): Promise<Printable>;
  report?(): Promise<Reporter>;
  /** What the server remembers for an owner besides their games. Our nights offers to delete it. */
  memory?(): Promise<Memory>;
}

export interface Memory {
  label: string;
  question: string;
  /** The route that deletes it. */
  path: string;
}

/** How the lobby shows the game. */
export interface Box {
  title: string;
  blurb: string;
  /** How many play, and for how long. */
  facts: string;
  /** Three, drawn as a fan of cards. */
  icons: LucideIcon[];
  /** A CSS colour, dark enough for white text. */
  colour: string;
}

export interface SidePage {
  Page: ComponentType;
  /** The words of a link to it on the start page. */
  link?: string;
}

/** One table of a finished game. With `numbered`, the game had several. */
export type PastTable = PastGame & { table: number; numbered?: boolean };

/** A game inside a room. Each `game` is the view that its rules made, which only it can read. */
export interface RoomScreens {
  /** From the first move to the result. A screen that watches several tables gets null. */
  Play: ComponentType<{ game: never }>;
  /** The rules, acted out by a `Film`: in the lobby, and in the menu. */
  RulesFilm?: ComponentType<{ onEnd?(): void }>;
  /** Rules to look up, in the menu. It gets null in the lobby. */
  HowToPlay?: ComponentType<{ game: never }>;
  /** What may still be seen during a pause. */
  WhilePaused?: ComponentType<{ game: never }>;
  /** Says who can end a pause, if that is not the owner alone. */
  whoResumes?: string;
  /** The one choice that the lobby opens on, under the boxes. Guests see what was chosen. */
  LobbyChoice?: ComponentType;
  /** Settings, at the foot of the lobby. The owner changes them. */
  LobbyOptions?: ComponentType;
  /** In place of the lobby's plain list, once there are two players. */
  LobbyPlayers?: ComponentType;
  /** Something for guests to do while they wait, on their phones and on the TV. */
  LobbyTask?: ComponentType;
  /** Links beside a finished table's record. They show in Our nights too, so use `usePlace`. */
  PastGameLinks?: ComponentType<PastTable>;
  MenuItems?: ComponentType;
  /** Whether the lobby is in teams just now, so that people can be moved between them. */
  inTeams?(view: CurrentView): boolean;
  /** A bot can take over a seat in the middle of a game. */
  botsStandIn?: boolean;
}

const listed = (id: GameId, game: Screens) => ({ ...game, id, screens: onDemand(game.load) });

/** In the lobby's order. */
export const games: ReturnType<typeof listed>[] = [];

export function addGames(list: Record<GameId, Screens>) {
  for (const [id, game] of Object.entries(list)) {
    games.push(listed(id as GameId, game));
    addRefusals(game.refusals ?? {});
    addNames(game.botNames ?? {});
  }
}

export function gameOf(id: GameId) {
  const game = games.find((game) => game.id === id);
  if (!game) throw new Error(`The server has the game "${id}", but games/index.ts does not`);
  return game;
}

/** The game in progress, or else the one chosen in the lobby. */
export const currentGame = ({ room }: CurrentView) =>
  gameOf(room.match?.game ?? room.settings.game);

/** The current game's screens, once they have arrived. */
export const screensOf = (view: CurrentView): Partial<RoomScreens> =>
  currentGame(view).screens.loaded.value ?? {};

const TOUCHES = ["pointerdown", "keydown"];

/**
 * Fetches the current game while a guest types their name, and then the rest, so no game waits.
 * It waits for a first touch, so that a class's name boxes do not queue behind each other's games.
 */
export function usePrefetch(view: CurrentView) {
  const { fetch, loaded } = currentGame(view).screens;
  const here = !!loaded.value;
  useEffect(() => {
    if (here) for (const game of games) game.screens.fetch();
    else for (const touch of TOUCHES) addEventListener(touch, fetch, { once: true });
  }, [fetch, here]);
}
