import { signal } from "@preact/signals";
import type { Length } from "../game/games";
import { GAMES, type Game } from "../game/rules";
import { browserShelf } from "./shelf";

const DEFAULTS = {
  name: "",
  game: "inquisitor" as Game,
  length: "sprint" as Length,
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: true,
  /** The same choice for the games that build in alternating colours. */
  fourShades: false,
  sound: true,
  autoHome: false,
  chat: true,
  /** For a host whose screen others can see. */
  hideCode: false,
  /** Whether the first-time tip has been shown. */
  tipped: false,
};

export type Options = typeof DEFAULTS;

function saved(): Options {
  const kept = { ...DEFAULTS, ...browserShelf.read("options", {}) };
  // A newer page in another tab may have chosen a game that this one does not have.
  return kept.game in GAMES ? kept : { ...kept, game: DEFAULTS.game };
}

export const options = signal(saved());

export function choose(change: Partial<Options>): void {
  options.value = { ...options.peek(), ...change };
  browserShelf.write("options", { ...saved(), ...change });
}
