import type { Rules } from "../net/messages";
import { buildsOn, type Card, cardOf, KING, label, rankOf, suitOf, UNSEEN } from "./cards";
import { HOME, IllegalMove, parseMove } from "./notation";
import { cardsIn, emptyPiles, indexOf, isColumn, isWaste, type Pile, type Position } from "./position";

function refuse(why: string): never {
  throw new IllegalMove(why);
}

/** Makes one move, or says in a player's words why it cannot be made. */
export function play(rules: Rules, position: Position, move: string): Position {
  if (move === "draw") return draw(rules, position);
  if (move === "redeal") return redeal(rules, position);

  const { source, target, size } = parseMove(move);
  if (size > 1 && (!isColumn(source) || target === HOME)) {
    refuse("Several cards move together only from one column to another.");
  }
  const from =
    isColumn(source) || isWaste(source) ? source : takeBack(rules, position, source.slice(1), target);
  const cards = cardsIn(position, from).slice(-size);
  const card = cards[0] ?? refuse("There is no card there.");
  if (card === UNSEEN) refuse("That card is still on its way.");
  if (from === target) refuse("That card is in that column already.");
  if (size > 1) checkRun(rules, position, from, target, size);

  const to = target === HOME ? (foundationFor(position, card) ?? refuse(notHomeYet(card))) : target;
  const below = cardsIn(position, to);
  if (target !== HOME && below.length && !buildsOn(card, below.at(-1))) refuse(needs(card));
  return withPile(withPile(position, from, cardsIn(position, from).slice(0, -size)), to, [
    ...below,
    ...cards,
  ]);
}

/** The most cards that may move to the column `target` at once. */
export function longestMove(rules: Rules, position: Position, target: Pile): number {
  if (rules.runs) return KING;
  if (!rules.supermove) return 1;
  return 2 ** position.tableau.filter((column, index) => !column.length && index !== indexOf(target)).length;
}

/** How many of the top cards descend in suit. */
export function runLength(column: Card[]): number {
  let length = Math.min(column.length, 1);
  while (buildsOn(column.at(-length), column.at(-length - 1))) length++;
  return length;
}

export const canRedeal = (position: Position): boolean =>
  position.redeals_left > 0 && !position.stock.length && position.waste.some((pile) => pile.length);

/** The foundation that would take this card. */
export function foundationFor(position: Position, card: Card): Pile | undefined {
  const taller = suitOf(card) * 2;
  const index = [taller, taller + 1].find((at) => position.foundations[at]?.length === rankOf(card) - 1);
  return index === undefined ? undefined : `f${index}`;
}

export function needs(card: Card): string {
  if (rankOf(card) === KING) return `A ${label(card)} needs an empty column.`;
  return `A${aCard(card).slice(1)} needs ${aCard(card, 1)} or an empty column.`;
}

const notHomeYet = (card: Card): string => `A${aCard(card).slice(1)} goes home only on ${aCard(card, -1)}.`;

function aCard(card: Card, ranksUp = 0): string {
  const rank = rankOf(card) + ranksUp;
  return `${rank === 1 || rank === 8 ? "an" : "a"} ${label(cardOf(suitOf(card), rank))}`;
}

function withPile(position: Position, pile: Pile, cards: Card[]): Position {
  const kind = isColumn(pile) ? "tableau" : isWaste(pile) ? "waste" : "foundations";
  return { ...position, [kind]: position[kind].map((old, index) => (index === indexOf(pile) ? cards : old)) };
}

function checkRun(rules: Rules, position: Position, from: Pile, target: Pile, size: number): void {
  if (!rules.runs && !rules.supermove) refuse("Cards move one at a time in this game.");
  if (size > runLength(cardsIn(position, from)))
    refuse("Cards move together only when they run down in one suit.");
  if (size > longestMove(rules, position, target)) {
    const spare = Math.ceil(Math.log2(size));
    refuse(
      `Moving ${size} cards at once needs ${spare === 1 ? "a spare empty column" : `${spare} spare empty columns`}.`,
    );
  }
}

function takeBack(rules: Rules, position: Position, card: Card, target: Pile): Pile {
  if (!rules.take_back) refuse("A card that is home stays home in this game.");
  if (target === HOME) refuse("That card is home already.");
  const taller = suitOf(card) * 2;
  const index = [taller + 1, taller].find((at) => position.foundations[at]?.at(-1) === card);
  return `f${index ?? refuse(`No foundation has ${aCard(card)} on top.`)}`;
}

function draw(rules: Rules, position: Position): Position {
  if (!position.stock.length) refuse("The stock is empty.");
  const drawn = position.stock.slice(0, rules.draw);
  const waste = position.waste.map((pile, index) => [
    ...pile,
    ...drawn.filter((_, at) => at % rules.wastes === index),
  ]);
  return { ...position, waste, stock: position.stock.slice(rules.draw) };
}

function redeal(rules: Rules, position: Position): Position {
  if (!position.redeals_left)
    refuse(rules.redeals ? "That was the last pass." : "This game has only one pass.");
  if (position.stock.length) refuse("Draw the rest of the stock first.");
  if (!canRedeal(position)) refuse("The waste is empty, so there is nothing to turn over.");
  return {
    ...position,
    waste: emptyPiles(rules.wastes),
    stock: position.waste.flat(),
    redeals_left: position.redeals_left - 1,
  };
}
