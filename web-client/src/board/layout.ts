// Where everything goes on a board of any size. Nothing here touches the page.
import { isColumn, isWaste, type Pile, STOCK } from "../game/position";
import type { Rules } from "../net/messages";
import { CARD_RATIO, type Face, STRIP } from "./art";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spot extends Box {
  /** Whether any of the card shows. */
  visible: boolean;
  /** Set if only this edge of it shows. */
  edge?: "top" | "left";
  /** Below 1 where a tight column has to shrink the rank and suit to keep them whole. */
  squeeze: number;
}

export interface Layout {
  cardWidth: number;
  face: Face;
  /** Where a pile's first card goes. */
  slot(pile: Pile): Box;
  /** Where card `index` of a pile of `length` goes. */
  spot(pile: Pile, index: number, length: number): Spot;
  /** All that counts as this pile for a finger. */
  area(pile: Pile): Box;
}

interface Plan {
  cardWidth: number;
  /** From one column's left edge to the next one's. */
  pitch: number;
  columns: { x: number; top: number; bottom: number };
  stock: Box;
  waste(index: number): Box;
  foundation(index: number): Box;
  /** How far apart the top cards of a lone waste lie, in card widths. */
  fan: { x: number; y: number };
}

const NARROWEST_CLASSIC_CARD = 66;
const card = (x: number, y: number, width: number): Box => ({ x, y, width, height: width * CARD_RATIO });
const captionHeight = (cardWidth: number) => Math.min(cardWidth * 0.45, Math.max(16, cardWidth * 0.22));

/** Upright screens: the stock and wastes are large, and down by the thumb. */
function upright(width: number, height: number, wastes: number): Plan {
  const pitch = width / 10.1;
  const cardWidth = pitch * 0.945;
  const roomy = Math.min(1, Math.max(0, height / cardWidth / 3 - 3.9));
  const home = cardWidth * (1 + 0.16 * roomy);
  const hand = cardWidth * (1.1 + 0.5 * roomy);
  const gap = cardWidth * 0.22;
  const handY = height - hand * CARD_RATIO - captionHeight(hand) - 2;
  const handX = (width - hand * (wastes > 1 ? 4.7 : 3.6)) / 2;
  const homeX = (index: number) => index * home * 1.05 + (index >> 1) * gap * 0.7;
  return {
    cardWidth,
    pitch,
    columns: {
      x: (width - 9 * pitch - cardWidth) / 2,
      top: home * CARD_RATIO + gap * 2,
      bottom: handY - gap,
    },
    stock: card(handX, handY, hand),
    waste: (index) => card(handX + hand * (1.45 + index * 1.125), handY, hand),
    foundation: (index) => card((width - homeX(7) - home) / 2 + homeX(index), gap * 0.6, home),
    fan: { x: 0.58, y: 0 },
  };
}

/** The usual table: stock, wastes and foundations in a row above the columns. */
function across(width: number, height: number, wastes: number): Plan {
  const cardWidth = Math.min((width / 10.3) * 0.9, height / 6.3);
  const pitch = Math.min(width / 10.3, cardWidth * 1.2);
  const span = 9 * pitch + cardWidth;
  const x = (width - span) / 2;
  const small = Math.min(cardWidth, span / (wastes > 1 ? 13.5 : 12.8));
  const y = cardWidth * 0.18;
  const fromRight = (index: number) => (7 - index) * small * 1.05 + (3 - (index >> 1)) * small * 0.1 + small;
  return {
    cardWidth,
    pitch,
    columns: {
      x,
      top: y + small * CARD_RATIO + captionHeight(small) + cardWidth * 0.1,
      bottom: height - y / 2,
    },
    stock: card(x, y, small),
    waste: (index) => card(x + small * (1.22 + index * 1.07), y, small),
    foundation: (index) => card(x + span - fromRight(index), y, small),
    fan: { x: 0.56, y: 0 },
  };
}

/** Short, wide screens: the columns get the whole height, with the other piles on either side. */
function sideways(width: number, height: number): Plan {
  const pitch = Math.min(width / 13.5, height / 6.1);
  const cardWidth = pitch * 0.94;
  const x = (width - 12.36 * pitch - cardWidth) / 2;
  const y = cardWidth * 0.1;
  const row = cardWidth * (CARD_RATIO + 0.08);
  return {
    cardWidth,
    pitch,
    columns: { x: x + 1.18 * pitch, top: y, bottom: height - y },
    stock: card(x, y, cardWidth),
    waste: (index) => card(x, y + captionHeight(cardWidth) + row * (index + 1), cardWidth),
    foundation: (index) => card(x + (11.36 + (index % 2)) * pitch, y + row * (index >> 1), cardWidth),
    fan: { x: 0, y: 0.6 },
  };
}

export function layoutFor(width: number, height: number, { wastes, draw }: Rules): Layout {
  const shape = width / height;
  const plan =
    shape < 1
      ? upright(width, height, wastes)
      : shape < 1.7
        ? across(width, height, wastes)
        : sideways(width, height);
  const { cardWidth, pitch, columns, fan } = plan;
  const face: Face = cardWidth < NARROWEST_CLASSIC_CARD ? "bold" : "classic";
  const strip = STRIP[face] * cardWidth;
  // Where there is height to spare, a covered card is an easier thing to touch.
  const widestStep = shape < 1 ? Math.max(strip, Math.min(cardWidth * 0.8, 32)) : strip * 1.05;
  const fanned = wastes === 1 ? draw : 1;

  function slot(pile: Pile): Box {
    const index = Number(pile[1]);
    if (pile === STOCK) return plan.stock;
    if (isColumn(pile)) return card(columns.x + index * pitch, columns.top, cardWidth);
    return isWaste(pile) ? plan.waste(index) : plan.foundation(index);
  }

  function spot(pile: Pile, index: number, length: number): Spot {
    const box = slot(pile);
    const depth = length - 1 - index;
    if (isColumn(pile)) {
      const step = Math.min(
        widestStep,
        (columns.bottom - columns.top - box.height) / Math.max(1, length - 1),
      );
      return {
        ...box,
        y: box.y + index * step,
        visible: true,
        edge: depth ? "top" : undefined,
        squeeze: depth ? Math.min(1, step / strip) : 1,
      };
    }
    // What a move would uncover is there already.
    if (!isWaste(pile)) return { ...box, visible: depth <= (pile === STOCK ? draw : 1), squeeze: 1 };
    const shift = Math.max(0, Math.min(fanned, length) - 1 - depth) * box.width;
    return {
      ...box,
      x: box.x + shift * fan.x,
      y: box.y + shift * fan.y,
      visible: depth <= fanned,
      edge: depth && fanned > 1 ? (fan.x ? "left" : "top") : undefined,
      squeeze: 1,
    };
  }

  function area(pile: Pile): Box {
    const box = slot(pile);
    const margin = (pitch - cardWidth) / 2;
    const reach = isWaste(pile) ? (fanned - 1) * box.width : 0;
    return {
      x: box.x - margin,
      y: box.y,
      width: box.width + 2 * margin + reach * fan.x,
      height: isColumn(pile) ? columns.bottom - columns.top : box.height + reach * fan.y,
    };
  }

  return { cardWidth, face, slot, spot, area };
}

/** 0 inside the box. */
export function distanceTo({ x, y, width, height }: Box, pointX: number, pointY: number): number {
  return Math.hypot(
    Math.max(x - pointX, 0, pointX - x - width),
    Math.max(y - pointY, 0, pointY - y - height),
  );
}
