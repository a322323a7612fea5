import type { Progress } from "../net/messages";

export type Status = Progress["status"];

export const stillRacing = (status: Status): boolean => status === "racing" || status === "stuck";

/** Whoever has the most cards home, and of those, whoever got there first. */
export function leaderOf(progress: Progress[]): string | undefined {
  const contenders = progress.filter(
    ({ home, status }) => home && (stillRacing(status) || status === "finished"),
  );
  return contenders.sort((a, b) => b.home - a.home || a.at - b.at)[0]?.id;
}
