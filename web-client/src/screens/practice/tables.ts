// The ways to a new practice table.
import { visit as currentVisit, enter } from "../../navigation";
import type { Create, RoomSettings } from "../../net/messages";
import type { Visit } from "../../net/visit";
import { browserSeats, forgetSeat } from "../../store/seats";
import { nameOrGuest } from "../entering";
import type { Words } from "./Coach";

const OLDER_TABLES_KEPT = 4;

export const NO_HURRY = "There’s no clock. Ask for a hint any time.";

/** What a table says before its first move. */
const welcomes = new WeakMap<Visit, Words>();
export const welcomeAt = (visit: Visit): Words | undefined => welcomes.get(visit);

export function practise(wanted: Pick<Create, "settings" | "start_from">, welcome?: Words): void {
  // A browser keeps only so many seats, and these must not crowd out those among friends.
  const seats = browserSeats().filter(({ kind }) => kind === "practice");
  const kept = seats.filter(({ over }) => !over).slice(0, OLDER_TABLES_KEPT);
  for (const seat of seats) if (!kept.includes(seat)) forgetSeat(seat.token);
  enter({ type: "create", name: nameOrGuest(), practice: true, ...wanted });
  const entered = currentVisit.peek();
  if (entered && welcome) welcomes.set(entered, welcome);
}

/** Closes this table, and opens one like it. */
export function anotherDeal(visit: Visit, { deal: _, ...settings }: RoomSettings): void {
  const seat = visit.seat.peek();
  // A table that cannot be told now closes by itself in a week.
  if (visit.inside.peek()) visit.send({ type: "leave" });
  if (seat) forgetSeat(seat.token);
  practise({ settings });
}
