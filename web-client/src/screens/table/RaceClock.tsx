import { duration } from "../../ui/format";
import { useSecondsUntil } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";

const HURRY_SECONDS = 30;

/** The time left. It stands at the full limit until `startsAt`. */
export function RaceClock({ startsAt = 0, endsAt = 0 }: { startsAt?: number; endsAt?: number }) {
  const left = useSecondsUntil(endsAt);
  const shown = left === undefined ? "–:––" : duration(Math.min(left * 1000, endsAt - startsAt));
  return (
    <span
      class={left !== undefined && left <= HURRY_SECONDS ? "clock hurry" : "clock"}
      role="timer"
      translate={false}
      aria-label={`${shown} left`}
    >
      <Icon name="clock" />
      {shown}
    </span>
  );
}
