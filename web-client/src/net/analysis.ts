import type { Analyse, ErrorMessage, TurningPointMessage, WinnableMessage } from "./messages";
import { connection } from "./server";

export type Answer = WinnableMessage | TurningPointMessage | ErrorMessage;

let asked = 0;

/** Puts a question about a finished race, again on each new socket until it is answered. Returns how to drop it. */
export function ask(
  question: Omit<Analyse, "type" | "id">,
  onProgress: (share: number) => void,
  onAnswer: (answer: Answer) => void,
): () => void {
  const id = ++asked;
  const stop = connection.listen((message) => {
    if (message.type === "opened") connection.send({ type: "analyse", id, ...question });
    if (!("id" in message) || message.id !== id || message.type === "pong") return;
    if (message.type === "analysing") return onProgress(message.progress);
    stop();
    onAnswer(message);
  });
  return stop;
}
