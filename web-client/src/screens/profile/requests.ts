import { ask, greetAsKept } from "../../net/profile";
import { connection, linkTo } from "../../net/server";
import type { KeptProfile } from "../../store/profile";

type Request = Parameters<typeof ask>[1];
type Answer = Parameters<typeof ask>[2];

/** The socket may be a new one since the screen loaded, so each request says hello first. */
export async function askAsOwner<Type extends Answer>(request: Request, answer: Type) {
  if (!(await greetAsKept(connection))) throw new Error("This device has no profile any more.");
  return ask(connection, request, answer);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveKey({ name, key }: KeptProfile): void {
  const lines = [
    `The key to the Solitaire Race profile of ${name}:`,
    key.replace(/.{5}(?=.)/g, "$&-"),
    `Anyone who has it can play as you, or delete your profile. To use it, open ${linkTo("profile")}`,
  ];
  download("solitaire-race-key.txt", `${lines.join("\n\n")}\n`);
}
