import type { QueuedMove } from "../net/ownBoard";
import { browserShelf, tabShelf } from "./shelf";

export interface Seat {
  room: string;
  code: string;
  player: string;
  token: string;
  name: string;
  /** When it was last used, by the server's clock. */
  at: number;
}

const SEATS_KEPT = 20;

/** Every seat that this browser has sat in, the latest first. */
export const browserSeats = (): Seat[] => browserShelf.read<Seat[]>("seats", []);
/** The seats that this tab returns to without asking: at most one in each room. */
export const tabSeats = (): Seat[] => tabShelf.read<Seat[]>("seats", []);

export function keepSeat(seat: Seat): void {
  const seats = [seat, ...browserSeats().filter(({ token }) => token !== seat.token)];
  for (const old of seats.splice(SEATS_KEPT)) browserShelf.write(queueKey(old), undefined);
  browserShelf.write("seats", seats);
  tabShelf.write(
    "seats",
    [seat, ...tabSeats().filter(({ room }) => room !== seat.room)].slice(0, SEATS_KEPT),
  );
}

/** This tab lets go of a seat, which stays the browser's. */
export function standUp(token: string): void {
  tabShelf.write(
    "seats",
    tabSeats().filter((seat) => seat.token !== token),
  );
}

export function forgetSeat(token: string): void {
  standUp(token);
  const seats = browserSeats();
  for (const seat of seats) if (seat.token === token) browserShelf.write(queueKey(seat), undefined);
  browserShelf.write(
    "seats",
    seats.filter((seat) => seat.token !== token),
  );
}

const queueKey = ({ room, player }: Seat): string => `moves:${room}:${player}`;

export function savedQueue(seat: Seat, race: number): QueuedMove[] {
  const saved = browserShelf.read(queueKey(seat), { race, moves: [] as QueuedMove[] });
  return saved.race === race ? saved.moves : [];
}

export function saveQueue(seat: Seat, race: number, moves: QueuedMove[]): void {
  browserShelf.write(queueKey(seat), moves.length ? { race, moves } : undefined);
}
