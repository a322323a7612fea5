// A stock with endless redeals: every card that turning it can bring to the top of the waste.
import type { Rules } from "../net/messages";
import { canRedeal, play } from "./play";
import type { Position } from "./position";

export interface Turned {
  position: Position;
  /** The draws and redeals that lead to it. */
  moves: string[];
}

/** The position itself, then each other one that draws and redeals alone lead to, nearest first. */
export function turnsOf(rules: Rules, start: Position): Turned[] {
  const turns = new Map<number, Turned>();
  for (let position = start, moves: string[] = []; !turns.has(position.stock.length); ) {
    turns.set(position.stock.length, { position, moves });
    if (!position.stock.length && !canRedeal(position)) break;
    const move = position.stock.length ? "draw" : "redeal";
    position = play(rules, position, move);
    moves = [...moves, move];
  }
  return [...turns.values()];
}
