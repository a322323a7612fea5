import { fetchBytes, recordPath } from "../../net/server";

/** A browser remembers a script that failed to load, and after an upgrade the old one is gone. */
export class NeedsReload extends Error {}

export const loadReplayCode = () =>
  import("./onDemand").catch(() => {
    throw new NeedsReload("A part of this page didn’t load. Reload it once you are connected.");
  });

/** The record comes first, so that a dead link fails in the way that can be tried again without a reload. */
export async function fetchReplay(id: string) {
  const bytes = await fetchBytes(recordPath(encodeURIComponent(id)));
  const { openReplay, Theatre } = await loadReplayCode();
  return { replay: openReplay(bytes), Theatre };
}

export const wayToRetry = (fault: Error, retry: () => void): (() => void) =>
  fault instanceof NeedsReload ? () => location.reload() : retry;
