import "./rules.css";
import type { ComponentChildren } from "preact";
import { CardFace } from "../../board/CardFace";
import { UNSEEN } from "../../game/cards";
import type { Rules } from "../../net/messages";
import { Dialog } from "../../ui/controls";
import { goalWords } from "../../ui/format";

function Rule({ cards, lie, children }: { cards: string[]; lie: string; children: ComponentChildren }) {
  return (
    <li>
      <div class={`picture ${lie}`} aria-hidden="true">
        {cards.map((card) => (card ? <CardFace key={card} card={card} /> : <span key={card} class="gap" />))}
      </div>
      <p>{children}</p>
    </li>
  );
}

export function HowToPlay({ rules, goal }: { rules: Rules; goal: number }) {
  return (
    <ul class="rules">
      <Rule cards={["AH", "2H", "3H"]} lie="spread">
        <b>Be first with {goalWords(goal)}.</b> Each of the eight foundations goes up in one suit, ace to
        king.
        {rules.take_back && " Its top card may come back."}
      </Rule>
      <Rule cards={["8S", "7S"]} lie="down">
        <b>Build columns down in the same suit.</b>{" "}
        {rules.runs ? "A run moves as one." : "Cards move one at a time."}
        {rules.supermove && " A run moves at once if empty columns leave room for that."}
      </Rule>
      <Rule cards={["QC", ""]} lie="apart">
        <b>An empty column takes {rules.runs ? "any card or run" : "any card"}.</b> Making one is the key to
        most deals.
      </Rule>
      <Rule cards={[UNSEEN, "9D", "4C", "JH"]} lie="drawn">
        <b>Tap the stock to draw three.</b>{" "}
        {rules.wastes > 1
          ? "One goes to each waste, and you may play the top of any."
          : "Only the top one can be played."}{" "}
        {rules.redeals ? `You get ${rules.redeals + 1} passes.` : "There is only one pass."}
      </Rule>
    </ul>
  );
}

const KEYS = [
  ["← →", "Go from pile to pile"],
  ["Enter", "Play to the obvious place, or put down"],
  ["Space", "Pick up, or put down"],
  ["↑ ↓", "Hold more cards, or fewer"],
  ["1 … 0", "Pick up from a column, or put down on it"],
  ["Q W E", "Pick up from a waste"],
  ["H", "Send home"],
  ["D", "Draw"],
  ["Z", "Undo"],
  ["S", "Spread the waste"],
  ["F", "Finish a board that is plainly won"],
  ["R", "Hear the race"],
  ["Esc", "Let go"],
];

export function HelpDialog({ rules, goal, onClose }: { rules: Rules; goal: number; onClose(): void }) {
  return (
    <Dialog title={`How to play ${rules.title}`} onClose={onClose}>
      <HowToPlay rules={rules} goal={goal} />
      <p>
        <b>Tap a card to play it, or drag it.</b> Hold one to see its twin (dashed) and the cards that it
        could go on.
      </p>
      <details>
        <summary>Keyboard</summary>
        <dl class="keys">
          {KEYS.map(([keys, does]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
