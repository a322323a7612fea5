// Someone may go home, or into another room, while their moves or chat still wait for the server.
// An errand delivers those in the background, on a socket of its own.
import { hasUnsent, type Seat } from "../store/seats";
import { tabShelf } from "../store/shelf";
import { savedCommands } from "./outbox";
import { newConnection } from "./server";
import { Visit } from "./visit";

/** A way to stop each running errand, by its seat's token. */
const running = new Map<string, () => void>();

// All tabs see a seat's saved moves. Only the tab that played them may deliver them, or it would take
// the seat from under that one.
const owed = (): Seat[] => tabShelf.read<Seat[]>("owed", []);
const others = (token: string): Seat[] => owed().filter((seat) => seat.token !== token);

export const answerFor = (seat: Seat): void => tabShelf.write("owed", [seat, ...others(seat.token)]);
export const release = (token: string): void => tabShelf.write("owed", others(token));

const needsErrand = (seat: Seat): boolean => hasUnsent(seat) || savedCommands(seat).length > 0;

/** Runs an errand for every seat that needs one, but for the one that is on screen. */
export function runErrands(onScreen: string | undefined, tell: (problem: string) => void): void {
  running.get(onScreen ?? "")?.();
  for (const seat of others(onScreen ?? "").filter(({ token }) => !running.has(token))) {
    if (needsErrand(seat)) run(seat, tell);
    else release(seat.token);
  }
}

function run(seat: Seat, tell: (problem: string) => void): void {
  const { room, token } = seat;
  const connection = newConnection();
  function stop(): void {
    running.delete(token);
    visit.close();
    connection.close();
  }
  function stopIfDone(): void {
    if (running.get(token) !== stop || (needsErrand(seat) && !visit.ending.peek())) return;
    stop();
    release(token);
  }
  // Checks before the visit asks for the seat, in case another tab has delivered everything meanwhile.
  connection.listen(({ type }) => (type === "opened" ? stopIfDone() : queueMicrotask(stopIfDone)));
  const visit = new Visit(connection, { type: "resume", room, token }, tell);
  running.set(token, stop);
  connection.open();
}
