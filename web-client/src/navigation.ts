// Which screen is up, and which room this tab is in. Screens live in the address's fragment.
import { batch, effect, signal, untracked } from "@preact/signals";
import { connection } from "./net/server";
import { type Entrance, Visit } from "./net/visit";
import { type Seat, tabSeats } from "./store/seats";
import { mirrorSpare } from "./store/shelf";
import { toast } from "./ui/notices";

export interface Route {
  screen: string;
  id: string;
  detail: string;
}

export const route = signal<Route>({ screen: "", id: "", detail: "" });
export const visit = signal<Visit | undefined>(undefined);

export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `#/${path}`);
  followAddress();
}

export function enter(entrance: Entrance): void {
  visit.peek()?.close();
  visit.value = new Visit(connection, entrance, toast);
}

export const resume = ({ room, token }: Seat): void => enter({ type: "resume", room, token });

export function followAddress(): void {
  const [screen = "", id = "", detail = ""] = location.hash.replace(/^#\/?/, "").split(/[/?]/);
  mirrorSpare();
  const current = visit.peek();
  const seat = tabSeats().find(({ room, code }) =>
    screen === "room" ? room === id : screen === "join" && code === id.toUpperCase(),
  );
  if (seat && screen === "join") return void go(`room/${seat.room}`, { replace: true });

  // A look at a replay keeps one in the room, so as not to miss its next race.
  const sameRoom = current?.room.peek()?.room === id && screen === (current.seat.peek() ? "room" : "watch");
  const stays = current?.room.peek() && !current.ending.peek() && (sameRoom || screen === "replay");
  batch(() => {
    route.value = { screen, id, detail };
    if (stays) return;
    current?.close();
    visit.value = undefined;
    if (seat) resume(seat);
    else if (screen === "watch") enter({ type: "watch", room: id });
  });
}

/** Once the server has let us into a room, the address names it, so that a reload comes back to it. */
effect(() => {
  const current = visit.value;
  const { room, phase } = current?.room.value ?? {};
  untracked(() => {
    const { screen, id } = route.value;
    const wanted = current?.me ? "room" : "watch";
    if (!room || (screen === wanted && id === room)) return;
    if (screen === "replay" && !(current?.me && phase === "countdown")) return;
    go(`${wanted}/${room}`, { replace: ["join", "room", "watch"].includes(screen) });
  });
});
