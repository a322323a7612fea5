// A page that was loaded before the server's upgrade reloads itself, at a moment when that loses nothing.
import { route, visit } from "./navigation";
import { connection } from "./net/server";
import { mirrorSpare, tabShelf } from "./store/shelf";

const LOOK_EVERY_MS = 1000;
/** Since the last key or press, so that the page does not go from under a hand. */
const IDLE_MS = 3000;
/** During a rolling upgrade a reload can bring the old page again. It is not repeated within this time. */
const RETRY_AFTER_MS = 10 * 60_000;
/** These look the same after a reload. Any other, such as a replay, is left first. */
const RESTORED_SCREENS = ["", "join", "room", "watch", "challenge", "daily", "present", "overlay"];

interface Reload {
  version: string;
  at: number;
}

const typedIn = new WeakSet<EventTarget>();
let lastTouched = -Infinity;
let looking: ReturnType<typeof setInterval> | undefined;

const recentReloads = (): Reload[] =>
  tabShelf.read<Reload[]>("reloads", []).filter(({ at }) => Date.now() - at < RETRY_AFTER_MS);

/** A text field whose content outlasts a reload says so with `data-kept`. */
const hasUnsavedText = (): boolean =>
  [...document.querySelectorAll("input")].some(
    (field) => field.type === "text" && field.value && typedIn.has(field) && !("kept" in field.dataset),
  );

function betweenRaces(): boolean {
  const current = visit.peek();
  if (!current) return true;
  const room = current.room.peek();
  const settled = current.inside.peek() && !current.outbox.letters.peek().length;
  return settled && !room?.finding && (room?.phase === "lobby" || room?.phase === "finished");
}

const reloadLosesNothing = (): boolean =>
  connection.state.peek() === "open" &&
  RESTORED_SCREENS.includes(route.peek().screen) &&
  betweenRaces() &&
  // The table stays up for a moment after its race.
  !document.querySelector(".table, dialog[open]") &&
  !hasUnsavedText() &&
  performance.now() - lastTouched > IDLE_MS;

export function noteActivity(): void {
  for (const kind of ["input", "keydown", "pointerdown"]) {
    addEventListener(kind, ({ target }) => {
      lastTouched = performance.now();
      if (kind === "input" && target) typedIn.add(target);
    });
  }
}

/** `version` is the name of the main script of the page that the server now has. */
export function reloadIfOlderThan(version: string | null): void {
  clearInterval(looking);
  const own = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
  if (!version || own?.endsWith(version) || recentReloads().some((tried) => tried.version === version))
    return;
  looking = setInterval(() => {
    if (!reloadLosesNothing()) return;
    clearInterval(looking);
    tabShelf.write("reloads", [...recentReloads(), { version, at: Date.now() }]);
    mirrorSpare();
    location.reload();
  }, LOOK_EVERY_MS);
}
