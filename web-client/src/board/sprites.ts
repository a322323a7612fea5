// The cards on screen: 104 elements that are moved by transforms and never rebuilt.
import { type Card, UNSEEN } from "../game/cards";
import type { Lift } from "../game/notation";
import { cardsIn, type Pile, type Position, pilesOf, STOCK } from "../game/position";
import { afterPaint } from "../ui/hooks";
import { faceOf } from "./art";
import type { Box, Layout, Spot } from "./layout";

interface Place {
  card: Card;
  pile: Pile;
  index: number;
  spot: Spot;
}

interface Sprite extends Place {
  element: HTMLElement;
  /** What was last written to the element, so that a move touches only the cards that it changes. */
  written: Record<string, string>;
  /** Set while the card is in flight or in the hand. */
  raised?: number;
  offset?: { x: number; y: number };
  face?: string;
  drawnAt?: Box;
  /** How long it waits for its turn in a flurry. */
  delay?: number;
}

export type Marker = (card: Card, pile: Pile, index: number) => string;

const GLIDE_MS = 110;
const HEAD_START = 0.25;
const LANDED_MS = 170;
const STAGGER_MS = 34;
/** More cards than the longest run: a deal, a restart or a finish. */
const FLURRY = 14;
const ABOVE_THE_PILES = 200;
const IN_THE_HAND = 1_000_000;

/** The two decks hold twins, so a card is followed from one position to the next by these, in turn. */
const LIKENESSES: ((place: Place) => string)[] = [
  ({ card, pile, index }) => card + pile + index,
  ({ card }) => (card === UNSEEN ? "" : card),
  ({ pile, index }) => pile + index,
  () => "any",
];

export class Sprites {
  private sprites: Sprite[] = [];
  private layout?: Layout;
  private position?: Position;
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly gliding = new Set<Sprite>();
  private highest = ABOVE_THE_PILES;
  private settling?: ReturnType<typeof setTimeout>;

  constructor(private readonly root: HTMLElement) {}

  show(position: Position, layout: Layout, flourish: boolean): void {
    const resized = layout !== this.layout;
    this.layout = layout;
    const before = this.position;
    this.position = position;
    const changed = pilesOf(position).filter(
      (pile) => resized || !before || cardsIn(before, pile).join() !== cardsIn(position, pile).join(),
    );
    const places = changed.flatMap((pile) =>
      cardsIn(position, pile).map((card, index, { length }) => ({
        card,
        pile,
        index,
        spot: layout.spot(pile, index, length),
      })),
    );
    const pairs = this.pair(
      places,
      this.sprites.filter(({ pile }) => changed.includes(pile)),
    );
    const flying = resized ? [] : pairs.filter(([sprite, place]) => sprite.pile !== place.pile);
    const stagger = flourish && flying.length >= FLURRY && flying.every(([, { pile }]) => pile !== STOCK);
    let longestDelay = 0;
    for (const [sprite, { pile, index }] of flying.sort(([, a], [, b]) => a.index - b.index)) {
      sprite.delay = stagger ? Math.min(index, FLURRY) * STAGGER_MS : 0;
      longestDelay = Math.max(longestDelay, sprite.delay);
      sprite.raised = ++this.highest;
      write(sprite, "data-waiting", sprite.delay ? "true" : "");
      write(sprite, "transition-delay", sprite.delay ? `${sprite.delay}ms` : "");
      if (stagger && pile !== STOCK) write(sprite, "display", "block");
    }
    for (const [sprite, place] of pairs) {
      if (!resized && unmoved(sprite, place)) continue;
      // Otherwise a card keeps its picture until the one that covers it has landed.
      if (resized || !place.spot.edge || sprite.pile !== place.pile) bare(sprite, place.spot.edge);
      if (resized) sprite.drawnAt = undefined;
      this.paint(Object.assign(sprite, place));
    }

    this.settleIn(LANDED_MS + longestDelay);
  }

  mark(marker: Marker): void {
    for (const sprite of this.sprites)
      write(sprite, "data-mark", marker(sprite.card, sprite.pile, sprite.index));
  }

  /** Moves the lifted cards with the pointer. */
  carry(lift: Lift, offset: { x: number; y: number }): void {
    const [beneath] = this.top({ ...lift, size: lift.size + 1 });
    if (beneath) bare(beneath);
    for (const sprite of this.top(lift)) {
      sprite.offset = offset;
      this.paint(sprite);
    }
  }

  /** Lets go. The cards glide to wherever the next position puts them, or back. */
  release(): void {
    const carried = this.sprites.filter(({ offset }) => offset).sort((a, b) => a.index - b.index);
    for (const sprite of carried) {
      sprite.offset = undefined;
      sprite.raised = ++this.highest;
    }
    // Only after the move, if there is one, so that it starts from where the cards were dropped.
    queueMicrotask(() => {
      for (const sprite of carried) this.paint(sprite);
    });
    this.settleIn(LANDED_MS);
  }

  shake(lift: Lift): void {
    if (this.calm.matches) return;
    const sway = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
    for (const { element } of this.top(lift)) element.animate({ transform: sway }, 220);
  }

  private top({ pile, size }: Lift): Sprite[] {
    return this.sprites
      .filter((sprite) => sprite.pile === pile)
      .sort((a, b) => a.index - b.index)
      .slice(-size);
  }

  private pair(places: Place[], sprites: Sprite[]): [Sprite, Place][] {
    const pairs: [Sprite, Place][] = [];
    const spare = new Set(sprites);
    let unpaired = places;
    for (const likeness of LIKENESSES) {
      const alike = new Map<string, Sprite[]>();
      for (const sprite of spare) {
        const key = likeness(sprite);
        if (key) alike.set(key, [...(alike.get(key) ?? []), sprite]);
      }
      unpaired = unpaired.filter((place) => {
        const sprite = alike.get(likeness(place))?.pop();
        if (sprite && spare.delete(sprite)) pairs.push([sprite, place]);
        return !sprite;
      });
    }
    for (const place of unpaired) {
      const element = this.root.appendChild(document.createElement("div"));
      element.className = "card";
      const sprite = { ...place, element, written: {} };
      this.sprites.push(sprite);
      pairs.push([sprite, place]);
    }
    return pairs;
  }

  private paint(sprite: Sprite): void {
    const face = this.layout?.face;
    const { card, pile, index, spot, offset, raised } = sprite;

    const x = Math.round(spot.x + (offset?.x ?? 0));
    const y = Math.round(spot.y + (offset?.y ?? 0));

    write(sprite, "data-carried", offset ? "true" : "");
    write(sprite, "translate", `${x}px ${y}px`);
    write(sprite, "--card", `${spot.width.toFixed(1)}px`);
    write(sprite, "z-index", String(offset ? IN_THE_HAND + index : (raised ?? index + 1)));
    write(sprite, "--squeeze", spot.squeeze < 1 ? spot.squeeze.toFixed(2) : "");
    write(sprite, "data-card", card);
    write(sprite, "data-pile", pile);
    write(sprite, "data-index", String(index));
    // A card that has just been covered stays on show until the one that covers it has landed.
    if (spot.visible || !sprite.written.display) write(sprite, "display", spot.visible ? "block" : "none");
    const shown = sprite.written.display === "block";
    const from = sprite.drawnAt;
    sprite.drawnAt = { ...spot, x, y };
    if (from && (from.x !== x || from.y !== y) && shown && !offset && !this.calm.matches)
      this.glide(sprite, from, sprite.drawnAt);
    if (face && shown && sprite.face !== card + face) {
      sprite.face = card + face;
      sprite.element.replaceChildren(...(card === UNSEEN ? [] : [faceOf(card, face)]));
    }
  }

  /**
   * Starting an animation is slow, and its first frame shows no movement. So the card jumps part of the
   * way in this frame, and glides the rest once that has been painted.
   */
  private glide(sprite: Sprite, from: Box, to: Box): void {
    const left = sprite.delay ? 1 : 1 - HEAD_START;
    const scale = 1 + (from.width / to.width - 1) * left;
    write(
      sprite,
      "transform",
      `translate(${(from.x - to.x) * left}px,${(from.y - to.y) * left}px) scale(${scale})`,
    );
    if (!this.gliding.size) afterPaint(() => this.startGlides());
    this.gliding.add(sprite);
  }

  private startGlides(): void {
    for (const sprite of this.gliding) {
      const { element, written, delay } = sprite;
      const timing = { duration: GLIDE_MS, delay, easing: "ease-out", fill: "backwards" } as const;
      element.animate({ transform: [written.transform ?? "none", "none"] }, timing);
      write(sprite, "transform", "");
      sprite.delay = 0;
    }
    this.gliding.clear();
  }

  private settleIn(delay: number): void {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.highest = ABOVE_THE_PILES;
      const carrying = this.sprites.some(({ offset }) => offset);
      for (const sprite of this.sprites) {
        if (!carrying) bare(sprite, sprite.spot.edge);
        if (!sprite.spot.visible) write(sprite, "display", "none");
        if (!sprite.raised) continue;
        sprite.raised = undefined;
        write(sprite, "data-waiting", "");
        write(sprite, "transition-delay", "");

        this.paint(sprite);
      }
    }, delay);
  }
}

const unmoved = (was: Place, is: Place): boolean =>
  was.card === is.card &&
  was.pile === is.pile &&
  was.index === is.index &&
  (["x", "y", "visible", "edge", "squeeze"] as const).every(
    (measure) => was.spot[measure] === is.spot[measure],
  );

/** A sliver of the picture under the rank would only be noise. */
const bare = (sprite: Sprite, edge = ""): void => write(sprite, "data-edge", edge);

function write({ element, written }: Sprite, name: string, value: string): void {
  if ((written[name] ?? "") === value) return;
  written[name] = value;
  if (!name.startsWith("data-")) element.style.setProperty(name, value);
  else if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
