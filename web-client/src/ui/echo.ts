// One gesture is one action. An echo is the second press of a double click or a double tap.

export interface Press {
  x: number;
  y: number;
  time: number;
  byMouse: boolean;
}

/** A double click's presses are closer together than this, and a quick player's taps are further apart. */
const ECHO_MS = 200;
/** A mouse stays put between the two. A finger lands somewhere near. */
const MOUSE_PX = 8;
const FINGER_PX = 24;
/** A gap at least this share of the one before it is steady tapping, not a double tap. */
const IN_RHYTHM = 0.6;

/** Returns a function that is given every press in turn, and says whether it is an echo. */
export function echoJudge(): (press: Press) => boolean {
  let last: Press | undefined;
  let interval = Infinity;
  return (press) => {
    const reach = press.byMouse ? MOUSE_PX : FINGER_PX;
    const before = interval;
    interval =
      last && Math.hypot(press.x - last.x, press.y - last.y) <= reach ? press.time - last.time : Infinity;
    last = press;
    // So drumming on the stock, however fast, loses at most its second tap.
    return interval < Math.min(ECHO_MS, before * IN_RHYTHM);
  };
}

let echo = false;

/** Whether the press now under way is an echo. */
export const isEcho = (): boolean => echo;

export function listenForEchoes(): void {
  const judge = echoJudge();
  addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, timeStamp: time, pointerType }) => {
      echo = judge({ x, y, time, byMouse: pointerType === "mouse" });
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => {
      echo = false;
      // A held Enter would press the focused button again and again, and then whichever takes its place.
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
    true,
  );
}
