import { computed, signal } from "@preact/signals";
import { noteFinish, noteResult } from "../store/history";
import { forgetSeat, keepSeat, type Seat, savedQueue, saveQueue } from "../store/seats";
import type { ClientMessage, Connection, Incoming } from "./connection";
import type { Create, ErrorMessage, Join, Remark, Resume, RoomMessage, Watch } from "./messages";
import { OwnBoard } from "./ownBoard";
import { RaceFeed } from "./raceFeed";

export type Entrance = Create | Join | Resume | Watch;
export interface Ending {
  reason: ErrorMessage["code"] | "left" | "removed" | "closed" | "replaced";
  message?: string;
}

const REMARKS_KEPT = 80;
/** Remarks that come this soon after we do were made before. */
const BACKLOG_MS = 500;

/** This tab's stay in one room, through any number of sockets and races. */
export class Visit {
  readonly room = signal<RoomMessage | undefined>(undefined);
  readonly seat = signal<Seat | undefined>(undefined);
  readonly race = signal<RaceFeed | undefined>(undefined);
  readonly own = signal<OwnBoard | undefined>(undefined);
  readonly audience = signal(0);
  readonly remarks = signal<Remark[]>([]);
  /** The latest remark made while we were here. */
  readonly news = signal<Remark | undefined>(undefined);
  /** How this seat's own game stands. */
  readonly status = computed(() => this.race.value?.progress.value[this.me ?? ""]?.status);
  /** The latest refusal of something other than a move. */
  readonly refusal = signal<ErrorMessage | undefined>(undefined);
  readonly ending = signal<Ending | undefined>(undefined);
  /** The room as it stood in its last race, since the next lobby may change the settings. */
  private raced?: RoomMessage;
  private inside = false;
  private arrivedAt = 0;
  private givingUp = false;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly stopListening: () => void;

  constructor(
    private readonly connection: Connection,
    public entrance: Entrance,
    private readonly tell: (problem: string) => void,
  ) {
    this.stopListening = connection.listen((message) => this.receive(message));
  }

  get me(): string | undefined {
    return this.seat.value?.player;
  }

  get hosting(): boolean {
    return this.me !== undefined && this.me === this.room.value?.host;
  }

  send(message: ClientMessage): boolean {
    const sent = this.inside && this.connection.send(message);
    if (!sent) this.tell("Not connected just now. Try again in a moment.");
    return sent;
  }

  /** Waits for queued moves, because they count towards the score that giving up keeps. */
  giveUp(): void {
    this.givingUp = true;
    if (!this.inside) this.tell("You will give up as soon as you are connected again.");
    this.resignIfDue();
  }

  /** Walks away, and keeps the seat. Only a new socket is in no room. */
  close(): void {
    if (this.ending.peek()) return;
    this.end({ reason: "left" });
    this.connection.open();
  }

  private end(ending: Ending): void {
    this.stopListening();
    this.disconnected();
    this.ending.value = ending;
  }

  private disconnected(): void {
    clearTimeout(this.retry);
    this.inside = false;
    this.own.peek()?.onClosed();
  }

  private receive(message: Incoming): void {
    const own = this.own.peek();
    switch (message.type) {
      case "opened":
        this.audience.value = 0;
        this.connection.send(this.entrance);
        break;
      case "closed":
        if (message.replaced) this.end({ reason: "replaced" });
        else this.disconnected();
        break;
      case "joined": {
        const { room, code, player, token } = message;
        this.entrance = { type: "resume", room, token };
        this.seat.value = { room, code, player, token, name: "", at: 0 };
        break;
      }
      case "room":
        this.onRoom(message);
        break;
      case "board":
        if (message.player === this.me && message.race === this.race.peek()?.number) own?.onBoard(message);
        break;
      case "ack":
        own?.onAck(message);
        break;
      case "progress": {
        const mine = message.players.find(({ id }) => id === this.me);
        if (mine?.status === "finished" && this.raced) noteFinish(this.raced, mine.at);
        break;
      }
      case "audience":
        this.audience.value = message.count;
        break;
      case "remarks": {
        const last = this.remarks.value.at(-1)?.id ?? 0;
        const fresh = message.remarks.filter(({ id }) => id > last);
        this.remarks.value = [...this.remarks.value, ...fresh].slice(-REMARKS_KEPT);
        if (fresh.length && performance.now() - this.arrivedAt > BACKLOG_MS) this.news.value = fresh.at(-1);
        break;
      }
      case "left":
        this.loseSeat({ reason: message.reason });
        break;
      case "error":
        if (message.seq !== undefined) own?.onError(message);
        else if (message.id === undefined) this.onError(message);
        break;
    }
    this.race.peek()?.receive(message);
    this.resignIfDue();
  }

  private onRoom(room: RoomMessage): void {
    if (!this.room.peek()) this.arrivedAt = performance.now();
    this.inside = true;
    this.room.value = room;
    if (this.entrance.type === "watch") this.entrance = { type: "watch", room: room.room };
    const seat = this.seat.peek();
    const name = room.players.find(({ id }) => id === seat?.player)?.name;
    if (seat && name) keepSeat({ ...seat, name, at: this.connection.clock.now() ?? 0 });
    if (room.phase !== "lobby") {
      this.raced = room;
      if (room.race !== this.race.peek()?.number) this.beginRace(room, seat);
    }
    if (seat && this.raced && this.raced.starts_at === room.starts_at) {
      noteResult({ ...room, settings: this.raced.settings, ghost_race: this.raced.ghost_race }, seat.player);
    }
  }

  private beginRace({ race, rules, settings, racers }: RoomMessage, seat?: Seat): void {
    this.race.value = new RaceFeed(race, rules);
    this.givingUp = false;
    this.own.peek()?.onClosed();
    this.own.value =
      seat && racers?.some(({ id }) => id === seat.player)
        ? new OwnBoard(
            { rules, strict: settings.undo === "strict", goal: settings.goal },
            {
              send: (move) => this.connection.send({ type: "move", race, ...move }),
              save: (queue) => saveQueue(seat, race, queue),
              refused: this.tell,
            },
            savedQueue(seat, race),
          )
        : undefined;
  }

  private onError(error: ErrorMessage): void {
    const { code, message } = error;
    const returning = this.entrance.type === "resume" || this.room.peek();
    if (this.inside) {
      this.refusal.value = error;
      this.tell(message);
    } else if (code === "unavailable" || (code === "rate_limited" && returning)) {
      this.retry = setTimeout(() => this.connection.send(this.entrance), 700 + 1000 * Math.random());
    } else {
      this.loseSeat({ reason: code, message });
    }
  }

  private loseSeat(ending: Ending): void {
    if (this.entrance.type === "resume") forgetSeat(this.entrance.token);
    this.end(ending);
  }

  private resignIfDue(): void {
    const race = this.race.peek()?.number;
    if (this.givingUp && race && this.inside && this.own.peek()?.waiting.peek() === 0) {
      this.givingUp = false;
      this.connection.send({ type: "resign", race });
    }
  }
}
