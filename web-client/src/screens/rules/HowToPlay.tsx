import type { Game } from "../../game/rules";
import type { Rules } from "../../net/messages";
import { Dialog } from "../../ui/controls";
import { LessonLink } from "../lessons/Offer";
import { illustratedRules } from "./illustrated";
import { Picture } from "./Picture";

export function HowToPlay({ rules, goal }: { rules: Rules; goal: number }) {
  return (
    <ul class="rules">
      {illustratedRules(rules, goal).map(({ picture, headline, detail }) => (
        <li key={headline}>
          <Picture of={picture} />
          <p>
            <b>{headline}</b> {detail}
          </p>
        </li>
      ))}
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
        <b>Tap a card to play it, or drag it.</b> Hold one to see{" "}
        {rules.decks !== 1 && "its twin (dashed) and "}the cards that it could go on.
      </p>
      <LessonLink game={rules.game as Game} />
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
