import { signal } from "@preact/signals";
import { connection } from "../net/server";
import { useLasting } from "./hooks";

interface Notice {
  id: number;
  text: string;
}

const reply = signal<Notice | undefined>(undefined);
const headlines = signal<Notice[]>([]);
const spoken = signal<Notice[]>([]);
let count = 0;

const readingTime = (text: string): number => 2000 + text.length * 40;

/** An answer to what the player just did. It goes when they do something else. */
export function toast(text: string): void {
  const notice = { text, id: ++count };
  reply.value = notice;
  setTimeout(() => reply.peek() === notice && hush(), readingTime(text));
}

export function hush(): void {
  reply.value = undefined;
}

/** What someone else did. It stays for about as long as it takes to read. */
export function announce(text: string): void {
  const notice = { text, id: ++count };
  headlines.value = [...headlines.peek().slice(-1), notice];
  setTimeout(() => {
    headlines.value = headlines.peek().filter((other) => other !== notice);
  }, readingTime(text));
}

export function dropHeadlines(): void {
  headlines.value = [];
}

/** Words for screen readers alone. */
export function say(text: string): void {
  spoken.value = [...spoken.peek().slice(-2), { text, id: ++count }];
}

function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {[...(reply.value ? [reply.value] : []), ...headlines.value].map(({ id, text }) => (
        <p key={id} class={id === reply.value?.id ? "toast reply" : "toast"}>
          {text}
        </p>
      ))}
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

const OUTAGES = {
  connecting: "Connecting…",
  lost: "Reconnecting…",
  open: "The server can’t save anything just now.",
};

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
        {OUTAGES[state]}
        {moves > 0 && " Your moves are kept, and will be sent."}
      </p>
    </div>
  );
}

export function Notices({ waiting }: { waiting(): number }) {
  return (
    <aside class="notices" aria-label="Notices">
      <Outage waiting={waiting} />
      <Toasts />
      <Speech />
    </aside>
  );
}
