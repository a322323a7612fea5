import type { Position } from "../../game/position";
import { Button } from "../../ui/controls";
import { counted } from "../../ui/format";
import type { Advice } from "./adviser";
import { Coach } from "./Coach";
import { explain } from "./reasons";

interface Props {
  advice: Advice | "thinking";
  position: Position;
  goBack(undos: number): void;
  newDeal(): void;
}

/** What the solver says of the board, and the way on from there. */
export function AdviceInWords({ advice, position, goBack, newDeal }: Props) {
  if (advice === "thinking") return <Coach title="Thinking…">Looking for a way to win.</Coach>;
  const { move, back, lost, refusal } = advice;
  if (refusal) return <Coach title="No hint just now">{refusal}</Coach>;
  if (move) {
    const { action, reason } = explain(position, move);
    return <Coach title={action}>{reason}</Coach>;
  }
  const title = lost ? "This board is lost" : "No win found from here";
  const way = back ? (
    <Button kind="primary" icon="undo" onClick={() => goBack(back)}>
      Go back
    </Button>
  ) : (
    <Button kind="primary" onClick={newDeal}>
      Another deal
    </Button>
  );
  return (
    <Coach title={title} action={way}>
      {back
        ? `It could still be won ${counted(back, "move")} ago.`
        : "No earlier board is known to be winnable."}
    </Coach>
  );
}
