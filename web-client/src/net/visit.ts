import { signal } from "@preact/signals";
import { forgetSeat, keepSeat, type Seat } from "../store/seats";
import type { ClientMessage, Connection, Incoming } from "./connection";
import { Conversation } from "./conversation";
import type { Create, ErrorMessage, Join, Resume, RoomMessage, Watch } from "./messages";
import { Racing } from "./racing";

export type Entrance = Create | Join | Resume | Watch;
export interface Ending {
  reason: ErrorMessage["code"] | "left" | "removed" | "closed" | "replaced";
  message?: string;
}

/** Remarks that come this soon after we do were made before. */
const BACKLOG_MS = 500;

/** This tab's stay in one room, through any number of sockets and races. */
export class Visit {
  readonly room = signal<RoomMessage | undefined>(undefined);
  readonly seat = signal<Seat | undefined>(undefined);
  readonly audience = signal(0);
  readonly chat = new Conversation();
  readonly news = this.chat.news;
  /** The latest refusal of something other than a move. */
  readonly refusal = signal<ErrorMessage | undefined>(undefined);
  readonly ending = signal<Ending | undefined>(undefined);
  readonly racing: Racing;
  private inside = false;
  private arrivedAt = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly stopListening: () => void;

  constructor(
    private readonly connection: Connection,
    public entrance: Entrance,
    private readonly tell: (problem: string) => void,
  ) {
    this.racing = new Racing(connection, tell);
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
    this.racing.disconnected();
  }

  private receive(message: Incoming): void {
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
        this.chat.seated(this.seat.value);
        break;
      }
      case "room":
        this.onRoom(message);
        break;
      case "audience":
        this.audience.value = message.count;
        break;
      case "remarks":
        this.chat.receive(message, performance.now() - this.arrivedAt < BACKLOG_MS);
        break;
      case "left":
        this.loseSeat({ reason: message.reason });
        break;
      case "error":
        if (message.seq === undefined && message.id === undefined) this.onError(message);
        break;
    }
    this.racing.receive(message);
  }

  private onRoom(room: RoomMessage): void {
    if (!this.room.peek()) this.arrivedAt = performance.now();
    this.inside = true;
    this.room.value = room;
    if (this.entrance.type === "watch") this.entrance = { type: "watch", room: room.room };
    const seat = this.seat.peek();
    const name = room.players.find(({ id }) => id === seat?.player)?.name;
    if (seat && name) keepSeat({ ...seat, name, at: this.connection.clock.now() ?? 0 });
    this.racing.onRoom(room, seat);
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
}
