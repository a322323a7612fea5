import { newConnection } from "./server";

/** Each wrong code counts against this address at the server, so none is asked about twice. */
export const wrongCodes = new Set<string>();

export const isWrongCode = (code: string): boolean => wrongCodes.has(code) || !/^[0-9A-Z]{6}$/.test(code);

/**
 * Finds out whether a room has this code, by watching it for a moment on a socket of its own.
 * `answer` is not called if the server won't say. Returns a way to stop.
 */
export function checkInvite(code: string, answer: (good: boolean) => void): () => void {
  const connection = newConnection();
  const stop = () => connection.close();
  connection.listen((message) => {
    if (message.type === "opened") connection.send({ type: "watch", room: code });
    if (message.type !== "room" && message.type !== "error") return;
    stop();
    if (message.type === "room") answer(true);
    else if (message.code === "no_such_room") {
      wrongCodes.add(code);
      answer(false);
    }
  });
  connection.open();
  return stop;
}
