import type { RaceFeed } from "../../net/raceFeed";
import { options } from "../../store/options";
import { useLasting } from "../../ui/hooks";
import type { InRoom } from "../room/RoomScreen";
import { Lanes } from "./Lanes";

const REACTION_MS = 3000;

/** The lanes of a live race. `ownHome` is ahead of the server by the moves that are still on their way. */
export function RoomLanes({ visit, room, race, ownHome }: InRoom & { race: RaceFeed; ownHome?: number }) {
  const progress = { ...race.progress.value };
  const mine = progress[visit.me ?? ""];
  if (mine && ownHome !== undefined && ownHome !== mine.home)
    progress[mine.id] = { ...mine, home: ownHome, at: 1e8 };
  const news = options.value.chat ? visit.news.value : undefined;
  const faded = useLasting(!!news, REACTION_MS, news);
  return (
    <Lanes
      racers={room.racers ?? []}
      progress={progress}
      goal={room.settings.goal}
      me={visit.me}
      ranked={ownHome === undefined}
      offline={room.players.filter(({ online }) => !online).map(({ id }) => id)}
      reactions={news?.reaction && !faded ? { [news.player]: news } : undefined}
    />
  );
}
