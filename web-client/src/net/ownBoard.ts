import { signal } from "@preact/signals";
import { type Card, UNSEEN } from "../game/cards";
import { advance, type Line, type Terms } from "../game/line";
import { IllegalMove, isRewind } from "../game/notation";
import { fromSeen, homeCount, knowing, looksSame, type Position } from "../game/position";
import type { AckMessage, BoardMessage, ErrorMessage } from "./messages";

export interface QueuedMove {
  seq: number;
  move: string;
}

export interface Shown {
  position: Position;
  undoable: number;
  /** A queued move leads somewhere that only the server knows, so `position` is behind. */
  blind: boolean;
}

export interface Wiring {
  send(move: QueuedMove): void;
  save(queue: QueuedMove[]): void;
  refused(why: string): void;
}

const RETRY_MS = 700;

/**
 * The racer's own board: what the server has stored, plus a queue of moves that it has not answered.
 * A move leaves the queue only when the server stores it or refuses it.
 */
export class OwnBoard {
  readonly shown = signal<Shown | undefined>(undefined);
  /** How many moves the server has not yet stored. Undefined until it has sent a board. */
  readonly waiting = signal<number | undefined>(undefined);

  private stored?: Line;
  private seq = 0;
  /** What went out on this socket and awaits its answer, including moves that we have since given up on. */
  private inFlight: QueuedMove[] = [];
  private link: "down" | "up" | "paused" = "down";
  private retry?: ReturnType<typeof setTimeout>;
  /** The first pass's draws, by how many cards the stock held, so that drawing again after undo is instant. */
  private readonly draws = new Map<number, Card[]>();

  constructor(
    private readonly terms: Terms & { goal: number },
    private readonly wiring: Wiring,
    private queue: QueuedMove[] = [],
  ) {}

  /** Throws IllegalMove, and then nothing has changed. */
  play(move: string): void {
    const { line, blind, undoable } = this.ahead();
    if (!line) throw new IllegalMove("The cards have not been dealt yet.");
    if (blind && !isRewind(move)) throw new IllegalMove("One moment: your board is on its way.");
    if (homeCount(line.position) >= this.terms.goal) throw new IllegalMove("You have finished.");
    advance(this.terms, { ...line, undoable }, move);
    this.queue = [...this.queue, { seq: this.seq + this.queue.length + 1, move }];
    this.publish();
  }

  onBoard(board: BoardMessage): void {
    const position = fromSeen(board.position);
    // Moves whose acks were lost are in this board. Following them keeps the way back for undo.
    const { line, blind } = this.ahead(this.queue.filter(({ seq }) => seq <= board.seq));
    const agrees = line && !blind && line.undoable === board.undoable && looksSame(line.position, position);
    this.store(board.seq, agrees ? line : { position, undoable: board.undoable });
    if (this.queue[0] && this.queue[0].seq !== board.seq + 1) {
      this.queue = [];
      this.wiring.refused("The server lost your last moves. This is the board that it has.");
    }
    if (this.link === "down") this.link = "up";
    this.publish();
  }

  onAck(ack: AckMessage): void {
    const sent = this.answered(ack.seq);
    if (sent && this.stored && ack.seq === this.seq + 1)
      this.store(ack.seq, this.after(this.stored, sent.move, ack));
    this.publish();
  }

  onError({ seq, code, message }: ErrorMessage): void {
    const sent = this.answered(seq);
    if (!sent) return;
    if (code === "unavailable" || code === "rate_limited") {
      this.link = "paused";
    } else if (sent === this.queue[0]) {
      // The moves behind it were made on a board that never was, and their own refusals change nothing.
      // Nor does the refusal of a move that only got ahead of one which must be sent again.
      this.queue = [];
      this.wiring.refused(message);
    }
    this.publish();
  }

  /** Nothing is sent again until the next socket brings a board. */
  onClosed(): void {
    this.link = "down";
    this.inFlight = [];
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private answered(seq: number | undefined): QueuedMove | undefined {
    const index = this.inFlight.findIndex((sent) => sent.seq === seq);
    return index < 0 ? undefined : this.inFlight.splice(index, 1)[0];
  }

  private store(seq: number, line: Line): void {
    this.seq = seq;
    this.stored = line;
    this.queue = this.queue.filter((queued) => queued.seq > seq);
    if (!line.undoable && !this.terms.strict) this.terms.opening = line.position;
  }

  private after(line: Line, move: string, { cards, position }: AckMessage): Line {
    if (cards && this.onFirstPass(line)) this.draws.set(line.position.stock.length, cards);
    const known = advance(
      this.terms,
      cards ? { ...line, position: knowing(line.position, cards) } : line,
      move,
    );
    if (known && (!position || looksSame(known.position, fromSeen(position)))) return known;
    return {
      position: position ? fromSeen(position) : line.position,
      undoable: move === "undo" ? line.undoable - 1 : 0,
    };
  }

  private onFirstPass({ position }: Line): boolean {
    return position.redeals_left === this.terms.rules.redeals;
  }

  /** The stored board with queued moves played on it, as far as we can follow them. */
  private ahead(queue = this.queue): { line?: Line; blind: boolean; undoable: number } {
    let line = this.stored;
    let blind = false;
    let undoable = line?.undoable ?? 0;
    for (const { move } of queue) {
      const next: Line | undefined =
        line && (!blind || move === "restart") ? this.foresee(line, move) : undefined;
      blind = !next;
      line = next ?? line;
      undoable = next?.undoable ?? (move === "undo" ? Math.max(0, undoable - 1) : 0);
    }
    return { line, blind, undoable };
  }

  private foresee(line: Line, move: string): Line | undefined {
    const { position } = line;
    const drawn =
      move === "draw" &&
      position.stock[0] === UNSEEN &&
      this.onFirstPass(line) &&
      this.draws.get(position.stock.length);
    try {
      return advance(this.terms, drawn ? { ...line, position: knowing(position, drawn) } : line, move);
    } catch (fault) {
      // After a reload the queue may move a card that we no longer know. The server is the judge.
      if (fault instanceof IllegalMove) return undefined;
      throw fault;
    }
  }

  private publish(): void {
    this.wiring.save(this.queue);
    if (this.link === "up") {
      for (const queued of this.queue.filter((move) => !this.inFlight.includes(move))) {
        this.inFlight.push(queued);
        this.wiring.send(queued);
      }
    } else if (this.link === "paused" && !this.inFlight.length) {
      this.retry ??= setTimeout(() => this.resume(), RETRY_MS * (0.5 + Math.random()));
    }
    const { line, blind, undoable } = this.ahead();
    const shown = line && { position: line.position, undoable, blind };
    // Most acks only confirm what is on screen, and must not cost a frame.
    if (JSON.stringify(shown) !== JSON.stringify(this.shown.peek())) this.shown.value = shown;
    this.waiting.value = line && this.queue.length;
  }

  private resume(): void {
    this.retry = undefined;
    this.link = "up";
    this.publish();
  }
}
