import { signal } from "@preact/signals";
import { connection } from "../net/server";
import { useLasting } from "./hooks";

const shown = signal<{ text: string; id: number } | undefined>(undefined);
const spoken = signal<{ text: string; id: number }[]>([]);
let count = 0;
let hiding: ReturnType<typeof setTimeout> | undefined;

/** A few words that are shown, and spoken, for about as long as they take to read. */
export function toast(text: string): void {
  shown.value = { text, id: ++count };
  clearTimeout(hiding);
  hiding = setTimeout(hush, 2000 + text.length * 40);
}

export function hush(): void {
  shown.value = undefined;
}

/** Words for screen readers alone. */
export function say(text: string): void {
  spoken.value = [...spoken.peek().slice(-2), { text, id: ++count }];
}

function Toast() {
  return (
    <div role="status">
      {shown.value && (
        <p key={shown.value.id} class="toast">
          {shown.value.text}
        </p>
      )}
    </div>
  );
}

function Speech() {
  return (
    <div class="spoken" aria-live="polite" id="speech">
      {spoken.value.map(({ text, id }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Outage({ waiting }: { waiting(): number }) {
  const state = connection.state.value;
  const offline = useLasting(state !== "open", 900);
  const unavailable = state === "open" && !connection.available.value;
  if (!offline && !unavailable) return <div role="status" />;
  const moves = waiting();
  return (
    <div role="status">
      <p class="outage">
        <span class="spinner" />
        {offline ? "Reconnecting…" : "The server can’t save anything just now."}
        {moves > 0 && " Your moves are kept, and will be sent."}
      </p>
    </div>
  );
}

export function Notices({ waiting }: { waiting(): number }) {
  return (
    <aside class="notices" aria-label="Notices">
      <Outage waiting={waiting} />
      <Toast />
      <Speech />
    </aside>
  );
}
