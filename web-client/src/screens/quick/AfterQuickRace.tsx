import "./quick.css";
import { useEffect } from "preact/hooks";
import type { RoomMessage } from "../../net/messages";
import { LinkButton } from "../../ui/controls";
import { signed } from "../../ui/format";
import { standingWords } from "../profile/Ratings";
import { useHistory } from "../profile/useHistory";
import { lengthOf } from "../rules/choices";

const LATEST_RACES = 5;
const ASK_AGAIN_MS = 600;

export function RaceAgain({ room: { settings }, kind }: { room: RoomMessage; kind: string }) {
  return (
    <LinkButton href={`#/quick/${settings.game}/${lengthOf(settings)}`} kind={kind} icon="bolt">
      Race again
    </LinkButton>
  );
}

/** The result reaches the profile a moment after the race ends. */
export function RatingChange({ room }: { room: RoomMessage }) {
  const { history, fault, reload } = useHistory(LATEST_RACES);
  const race = history?.races.find(({ replay }) => replay === room.replay);
  const outrun =
    history?.races.length === LATEST_RACES &&
    history.races.every((each) => each.started_at > (room.starts_at ?? 0));
  useEffect(() => {
    if (!history || race || outrun) return;
    const timer = setTimeout(reload, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [history]);

  const standing = history?.ratings[room.settings.game];
  if (outrun) return null;
  return (
    <p class="rating-change" role="status">
      {race?.rating !== undefined && standing ? (
        <>
          Rating <b>{race.rating}</b>{" "}
          <b class={(race.rating_change ?? 0) > 0 ? "up" : "quiet"}>{signed(race.rating_change ?? 0)}</b>
          <small>
            {standing.provisional && "A new rating moves a lot. "}
            <a href={`#/leaderboard/${room.settings.game}`}>{standingWords(standing)}</a>
          </small>
        </>
      ) : race ? (
        "This race didn’t change your rating."
      ) : fault ? (
        "Your rating can’t be read just now. The result is kept."
      ) : (
        "Working out your rating…"
      )}
    </p>
  );
}
