import { browserShelf } from "./shelf";

export interface KeptProfile {
  id: string;
  key: string;
  /** As the server last had it. */
  name: string;
}

/** Read afresh each time, because another tab may have made or changed it. */
export function keptProfile(): KeptProfile | undefined {
  const kept = browserShelf.read<Partial<KeptProfile>>("profile", {});
  return typeof kept.key === "string" ? (kept as KeptProfile) : undefined;
}

export const keepProfile = (profile: KeptProfile | undefined): void => browserShelf.write("profile", profile);
