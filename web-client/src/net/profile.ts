// Tells a socket whose it is.
import { choose, options } from "../store/options";
import { keepProfile, keptProfile } from "../store/profile";
import { toast } from "../ui/notices";
import type { ClientMessage, Connection } from "./connection";
import type { ErrorMessage, ProfileMessage, Protocol } from "./messages";
import { questionId } from "./server";

type ServerMessage = Protocol["server"];

export class Refused extends Error {
  constructor(
    readonly code: ErrorMessage["code"] | "disconnected",
    message: string,
  ) {
    super(message);
  }
}

/** Sends one request, and waits for its answer. Rejects with `Refused`. */
export function ask<Answer extends ServerMessage["type"]>(
  connection: Connection,
  request: ClientMessage,
  answer: Answer,
): Promise<Extract<ServerMessage, { type: Answer }>> {
  const id = questionId();
  return new Promise((resolve, reject) => {
    const lost = () => reject(new Refused("disconnected", "Not connected just now. Try again in a moment."));
    if (!connection.send({ ...request, id } as ClientMessage)) return lost();
    const stop = connection.listen((message) => {
      if (message.type === answer) resolve(message as Extract<ServerMessage, { type: Answer }>);
      else if (message.type === "error" && message.id === id)
        reject(new Refused(message.code, message.message));
      else if (message.type === "closed") lost();
      else return;
      stop();
    });
  });
}

/** Keeps a profile in this browser. A name that it was given somewhere else becomes the name here too. */
export function adopt({ id, name }: ProfileMessage, key: string): void {
  if (name !== keptProfile()?.name) choose({ name });
  keepProfile({ id, name, key });
}

/** Says hello as this browser's profile, if it has one. */
export async function greetAsKept(connection: Connection): Promise<ProfileMessage | undefined> {
  const kept = keptProfile();
  if (!kept) return undefined;
  try {
    return await ask(connection, { type: "hello", key: kept.key }, "profile");
  } catch (fault) {
    if ((fault as Refused).code !== "bad_token") throw fault;
    if (keptProfile()?.key === kept.key) keepProfile(undefined);
    toast("Your profile has expired, or was deleted or unlinked from this device.");
    return undefined;
  }
}

/** For a socket that is about to take a seat. The first game makes the profile. Only a public game renames it. */
export async function greet(connection: Connection, inPublic = false): Promise<void> {
  const typed = options.peek().name.trim();
  let profile = await greetAsKept(connection);
  const kept = keptProfile();
  if (!profile || !kept) {
    const {
      id,
      name,
      key = "",
    } = await ask(connection, { type: "hello", name: typed || "Guest" }, "profile");
    return keepProfile({ id, name, key });
  }
  if (inPublic && typed && typed !== kept.name)
    profile = await ask(connection, { type: "rename", name: typed }, "profile");
  adopt(profile, kept.key);
}
