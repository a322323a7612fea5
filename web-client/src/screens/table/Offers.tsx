import { useLayoutEffect, useMemo } from "preact/hooks";
import { UNSEEN } from "../../game/cards";
import { ENDLESS, onFirstPass } from "../../game/position";
import { isStuck } from "../../game/stuck";
import { choose, options } from "../../store/options";
import { Button } from "../../ui/controls";
import { useChange } from "../../ui/hooks";
import { hush, say, toast } from "../../ui/notices";
import type { AtTable } from "./Tools";

const WHY_STUCK = "No move can bring another card home.";

/** What the table offers unasked: a newcomer's tip, finishing a won board, and the ways out of a stuck one. */
export function Offers({ visit, room: { rules }, game, show, alone }: AtTable & { alone: boolean }) {
  const { position, play, won, finish } = game;
  // The server's word comes a moment after an undo, so the board has the last say. A solo table has its own words.
  const toldStuck = !alone && visit.racing.status.value === "stuck";
  // Unless this browser never saw the cards that are now back in the stock.
  const cannotTell =
    position.stock.includes(UNSEEN) && position.redeals_left === ENDLESS && !onFirstPass(rules, position);
  const stuck = useMemo(() => toldStuck && (cannotTell || isStuck(rules, position)), [toldStuck, position]);

  useChange(won, (is) => is && say("The board is won. Press F to finish."));
  useChange(stuck, (is) => is && say(`You are stuck. ${WHY_STUCK} Undo, restart or give up.`));
  // Along with the cards: any later, it could replace the answer to a first move.
  useLayoutEffect(() => {
    if (options.peek().tipped) return;
    choose({ tipped: true });
    toast(
      `Tap a card to play it, or drag it. Build down ${rules.alternate_colours ? "in alternating colours" : "in suit"}.`,
    );
    return hush;
  }, []);

  if (won) {
    return (
      <Button kind="primary large offer" icon="check" onClick={finish}>
        Finish
      </Button>
    );
  }
  if (!stuck) return null;
  return (
    <div class="panel offer">
      <p>
        <b>You’re stuck.</b> {WHY_STUCK}
      </p>
      <div class="row even">
        <Button kind="primary small" onClick={() => play("undo")}>
          Undo
        </Button>
        <Button kind="small" onClick={() => show("restart")}>
          Restart
        </Button>
        <Button kind="small" onClick={() => show("give up")}>
          Give up
        </Button>
      </div>
    </div>
  );
}
