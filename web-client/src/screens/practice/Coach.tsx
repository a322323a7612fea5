import "./coach.css";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** A button to go with the words. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** Words for the player, where a race has its lanes. It keeps one height, so that no card moves for it. */
export function Coach({ title, action, children }: Props) {
  return (
    <div class="coach">
      <p role="status">
        <b>{title}</b> {children}
      </p>
      {action}
    </div>
  );
}
