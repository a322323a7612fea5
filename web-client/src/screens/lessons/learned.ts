import { signal } from "@preact/signals";
import type { Game } from "../../game/rules";
import { browserShelf } from "../../store/shelf";

const saved = (): Game[] => browserShelf.read<Game[]>("learned", []);

/** The games whose lesson is no longer offered: it was done or skipped, or the game has been played. */
export const learned = signal(saved());

export function noteLearned(game: Game): void {
  if (learned.peek().includes(game)) return;
  learned.value = [...new Set([...saved(), game])];
  browserShelf.write("learned", learned.peek());
}
