import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { React } from "../../net/messages";
import { choose, options } from "../../store/options";
import { Button, IconButton } from "../../ui/controls";
import { colourOf } from "../../ui/format";
import { useChange } from "../../ui/hooks";
import { submitting } from "../entering";
import type { InRoom } from "./RoomScreen";

const REACTIONS: React["reaction"][] = ["👍", "👏", "😂", "😮", "😬", "🔥"];
const LONGEST = 200;

export function Chat({ visit, room }: InRoom) {
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const remarks = visit.remarks.value;
  const shown = options.value.chat;
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [remarks, shown]);

  // A message that the server refuses goes back into the field.
  const unheard = useRef("");
  useChange(visit.refusal.value, () => setText((typed) => typed || unheard.current));
  useChange(remarks, () => {
    if (remarks.at(-1)?.player === visit.me) unheard.current = "";
  });

  const send = submitting(() => {
    if (!text.trim() || !visit.send({ type: "chat", text })) return;
    unheard.current = text;
    setText("");
  });

  if (!shown) {
    return (
      <div class="chat muted">
        <Button kind="bare" icon="chat" onClick={() => choose({ chat: true })}>
          Unmute chat
        </Button>
      </div>
    );
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={log} class="remarks" role="log" aria-label="Chat" tabIndex={0}>
        {remarks.map(({ id, player, name, text }) => {
          const speaker = room.players.find((seated) => seated.id === player);
          return (
            <p key={id} style={{ "--colour": speaker ? colourOf(speaker) : "currentColor" }}>
              <bdi class="speaker">{name}</bdi> <bdi>{text}</bdi>
            </p>
          );
        })}
      </div>
      <div class="reactions">
        {REACTIONS.map((reaction) => (
          <Button key={reaction} kind="bare" onClick={() => visit.send({ type: "react", reaction })}>
            {reaction}
          </Button>
        ))}
        <IconButton icon="mute" label="Mute chat" onClick={() => choose({ chat: false })} />
      </div>
      <form class="row" onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterKeyHint="send"
          maxLength={LONGEST}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" icon="arrow" aria-label="Send" />
      </form>
    </div>
  );
}
