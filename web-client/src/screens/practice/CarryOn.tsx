import { GAMES } from "../../game/rules";
import { resume } from "../../navigation";
import { connection } from "../../net/server";
import { browserSeats } from "../../store/seats";
import { Button } from "../../ui/controls";
import { entering } from "../entering";

const KEPT_MS = 7 * 24 * 3_600_000;

/** The way back to this browser's latest unfinished practice game. */
export function CarryOn() {
  const seat = browserSeats().find(({ kind, over }) => kind === "practice" && !over);
  if (!seat?.game || (connection.clock.now() ?? 0) - seat.at > KEPT_MS) return null;
  return (
    <Button kind="seat" icon="arrow" disabled={entering()} onClick={() => resume(seat)}>
      <span>
        Carry on practising <small>{GAMES[seat.game].title}</small>
      </span>
    </Button>
  );
}
