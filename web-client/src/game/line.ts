import type { Rules } from "../net/messages";
import { IllegalMove, turnsStock } from "./notation";
import { play } from "./play";
import type { Position } from "./position";

/** A position, and as much as we know of the way to it. */
export interface Line {
  position: Position;
  /** How many moves undo can take back. */
  undoable: number;
  earlier?: Line;
}

export interface Terms {
  rules: Rules;
  strict: boolean;
  opening?: Position;
}

/** Whether any card has left the stock: more are out of it than were dealt, or it has been turned over. */
function hasDrawn(
  { columns, redeals }: Rules,
  { tableau, foundations, waste, redeals_left }: Position,
): boolean {
  const dealt = columns.reduce((sum, cards) => sum + cards, 0);
  return redeals_left < redeals || [...tableau, ...foundations, ...waste].flat().length > dealt;
}

/** The line after any move of a race, or undefined if it rewinds to a position that we never saw. */
export function advance({ rules, strict, opening }: Terms, line: Line, move: string): Line | undefined {
  if (move === "restart") {
    if (strict) throw new IllegalMove("There is no restart in a strict race.");
    return opening && { position: opening, undoable: 0 };
  }
  if (move === "undo") {
    if (line.undoable) return line.earlier;
    throw new IllegalMove(
      strict && hasDrawn(rules, line.position)
        ? "In a strict race, undo stops at the last draw or redeal."
        : "There is nothing to undo.",
    );
  }
  return {
    position: play(rules, line.position, move),
    undoable: strict && turnsStock(move) ? 0 : line.undoable + 1,
    earlier: line,
  };
}
