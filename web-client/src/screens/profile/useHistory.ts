import { useEffect, useState } from "preact/hooks";
import type { HistoryMessage, ProfileMessage } from "../../net/messages";
import { adopt, ask, greetAsKept, type Refused } from "../../net/profile";
import { connection } from "../../net/server";
import { noteRaces } from "../../store/history";
import { keptProfile } from "../../store/profile";

interface Loaded {
  profile?: ProfileMessage;
  history?: HistoryMessage;
  fault?: Refused;
}

async function load(most?: number): Promise<Loaded> {
  const kept = keptProfile();
  const profile = await greetAsKept(connection);
  if (!profile || !kept) return {};
  adopt(profile, kept.key);
  const history = await ask(connection, { type: "history", most }, "history");
  noteRaces(history.races);
  return { profile, history };
}

/** Whether the server can answer now. A screen that failed to load tries again when this changes. */
export const serverIsThere = (): boolean => connection.state.value === "open" && connection.available.value;

/** This browser's profile and its latest races. What has loaded stays through an outage. */
export function useHistory(most?: number): Loaded & { reload(): void } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [attempt, setAttempt] = useState(0);
  const connecting = connection.state.value === "connecting";
  useEffect(() => {
    if (connecting) return;
    let wanted = true;
    load(most).then(
      (fresh) => wanted && setLoaded(fresh),
      (fault) => wanted && setLoaded((old) => ({ ...(old.profile?.id === keptProfile()?.id && old), fault })),
    );
    return () => {
      wanted = false;
    };
  }, [attempt, connecting, serverIsThere()]);
  return { ...loaded, reload: () => setAttempt((count) => count + 1) };
}
