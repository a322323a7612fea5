import { signal } from "@preact/signals";
import type { Game } from "../game/rules";
import { browserShelf } from "./shelf";

const DEFAULTS = {
  name: "",
  game: "inquisitor" as Game,
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: true,
  /** The same choice for the games that build in alternating colours. */
  fourShades: false,
  sound: true,
  autoHome: false,
  chat: true,
  /** Whether the first-time tip has been shown. */
  tipped: false,
};

export type Options = typeof DEFAULTS;

const saved = (): Options => ({ ...DEFAULTS, ...browserShelf.read("options", {}) });

export const options = signal(saved());

export function choose(change: Partial<Options>): void {
  options.value = { ...options.peek(), ...change };
  browserShelf.write("options", { ...saved(), ...change });
}
