// What the table does for the player. Each of these is made of ordinary moves.
import type { Rules } from "../net/messages";
import { rankOf, suitOf } from "./cards";
import { moveHome, readyForHome, targetsOf } from "./legal";
import type { Lift } from "./notation";
import { play } from "./play";
import { cardsIn, homeCount, isColumn, isFoundation, isWaste, type Pile, type Position } from "./position";

/** Where a tap would send these cards. More than one pile is a real choice. */
export function obviousTargets(rules: Rules, position: Position, lift: Lift): Pile[] {
  const targets = targetsOf(rules, position, lift);
  const home = targets.filter(isFoundation);
  if (home.length) return home;
  const builds = targets.filter((target) => cardsIn(position, target).length);
  if (builds.length) return builds;
  // Empty columns are all alike, and a whole column gains nothing by moving to one.
  const wholeColumn = isColumn(lift.pile) && lift.size === cardsIn(position, lift.pile).length;
  return wholeColumn ? [] : targets.slice(0, 1);
}

/** A move home that can never cost the game: no card is left that could need to lie on this one. */
export function safeMove(position: Position): string | undefined {
  const pile = readyForHome(position).find((source) => {
    // Taking a card from the waste changes what the next pass turns up.
    if (isWaste(source) && position.redeals_left) return false;
    const card = cardsIn(position, source).at(-1) ?? "";
    return cardsIn(position, `f${suitOf(card) * 2 + 1}`).length >= rankOf(card) - 1;
  });
  return pile && moveHome(pile);
}

/** The moves that reach the goal, if sending cards home is all that it takes. */
export function finishingMoves(rules: Rules, start: Position, goal: number): string[] | undefined {
  if (goal - homeCount(start) > start.tableau.flat().length + start.waste.flat().length) return undefined;
  const moves: string[] = [];
  for (let position = start; homeCount(position) < goal; ) {
    // Of two twins, the one on the taller pile has more to uncover.
    const [pile] = readyForHome(position).sort(
      (a, b) => cardsIn(position, b).length - cardsIn(position, a).length,
    );
    if (!pile) return undefined;
    moves.push(moveHome(pile));
    position = play(rules, position, moveHome(pile));
  }
  return moves.length ? moves : undefined;
}
