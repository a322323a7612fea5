import { computed, signal } from "@preact/signals";
import { noteFinish, noteResult } from "../store/history";
import { type Seat, savedQueue, saveQueue } from "../store/seats";
import type { Connection, Incoming } from "./connection";
import type { RoomMessage } from "./messages";
import { OwnBoard } from "./ownBoard";
import { RaceFeed } from "./raceFeed";

/** A visit's part in the room's current race: everyone's progress, and this seat's own board. */
export class Racing {
  readonly race = signal<RaceFeed | undefined>(undefined);
  readonly own = signal<OwnBoard | undefined>(undefined);
  /** How this seat's own game stands. */
  readonly status = computed(() => this.race.value?.progress.value[this.me ?? ""]?.status);
  /** The room as it stood in its last race, since the next lobby may change the settings. */
  private raced?: RoomMessage;
  private me?: string;
  private inside = false;
  private givingUp = false;

  constructor(
    private readonly connection: Connection,
    private readonly tell: (problem: string) => void,
  ) {}

  /** Waits for queued moves, because they count towards the score that giving up keeps. */
  giveUp(): void {
    this.givingUp = true;
    if (!this.inside) this.tell("You will give up as soon as you are connected again.");
    this.resignIfDue();
  }

  disconnected(): void {
    this.inside = false;
    this.own.peek()?.onClosed();
  }

  onRoom(room: RoomMessage, seat?: Seat): void {
    this.inside = true;
    this.me = seat?.player;
    if (room.phase !== "lobby") {
      this.raced = room;
      if (room.race !== this.race.peek()?.number) this.beginRace(room, seat);
    }
    if (seat && this.raced && this.raced.starts_at === room.starts_at) {
      noteResult({ ...room, settings: this.raced.settings, ghost_race: this.raced.ghost_race }, seat.player);
    }
  }

  receive(message: Incoming): void {
    const own = this.own.peek();
    if (message.type === "board") {
      if (message.player === this.me && message.race === this.race.peek()?.number) own?.onBoard(message);
    } else if (message.type === "ack") own?.onAck(message);
    else if (message.type === "error" && message.seq !== undefined) own?.onError(message);
    else if (message.type === "progress") {
      const mine = message.players.find(({ id }) => id === this.me);
      if (mine?.status === "finished" && this.raced) noteFinish(this.raced, mine.at);
    }
    this.race.peek()?.receive(message);
    this.resignIfDue();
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

  private resignIfDue(): void {
    const race = this.race.peek()?.number;
    if (this.givingUp && race && this.inside && this.own.peek()?.waiting.peek() === 0) {
      this.givingUp = false;
      this.connection.send({ type: "resign", race });
    }
  }
}
