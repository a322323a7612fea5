import { useLayoutEffect, useRef } from "preact/hooks";
import { CARD_COUNT } from "../../game/cards";
import { GAMES, type Game } from "../../game/rules";
import type { RoomSettings, Settings } from "../../net/messages";
import { Choice, Toggle } from "../../ui/controls";
import { counted, DIFFICULTIES } from "../../ui/format";
import { toast } from "../../ui/notices";
import type { InRoom } from "./RoomScreen";

export const GAME_TITLES: Record<Game, string> = {
  inquisitor: GAMES.inquisitor.title,
  "three-pirates": GAMES["three-pirates"].title,
};

export const GAME_HINTS: Record<Game, string> = {
  inquisitor: "Move whole runs, with three passes. Start here.",
  "three-pirates": "One card at a time, and one pass. Tougher.",
};

const UNDO_HINTS = {
  free: "Undo anything, or restart.",
  strict: "Undo stops at the last draw. If you get stuck, you are out.",
};

export function termsInWords(
  { goal, minutes, undo, difficulty, deal }: RoomSettings,
  ghostRace: boolean,
): string {
  const graded = deal || ghostRace || difficulty === "any" ? [] : [`${difficulty} deal`];
  return [`First to ${goal} home`, counted(minutes, "minute"), `${undo} undo`, ...graded].join(" · ");
}

interface EntryProps {
  label: string;
  value: string | number;
  range?: [number, number];
  placeholder?: string;
  onCommit(text: string): void;
}

/** Left alone while the host types, and set again whenever the room's value changes. */
function Entry({ label, value, range, placeholder, onCommit }: EntryProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value]);

  function commit(field: HTMLInputElement): void {
    if (range)
      field.value = String(Math.min(range[1], Math.max(range[0], Math.round(Number(field.value || value)))));
    onCommit(field.value);
  }
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        {...(range
          ? ({ type: "number", min: range[0], max: range[1] } as const)
          : ({ type: undefined } as const))}
        inputMode="numeric"
        autocomplete="off"
        placeholder={placeholder}
        onChange={(event) => commit(event.currentTarget)}
      />
    </label>
  );
}

export function SettingsForm({ visit, room }: InRoom) {
  const { game, difficulty, undo, goal, minutes, seats, supermove, listed, deal } = room.settings;
  const set = (settings: Settings) => visit.send({ type: "configure", settings });
  const taken = room.players.filter(({ kind }) => kind !== "ghost").length;

  function setDeal(typed: string): void {
    const number = typed.replace(/[\s#,.-]/g, "");
    if (/^((?!0+$)\d{1,20})?$/.test(number)) set({ deal: number || null });
    else toast("A deal number is a whole number from 1 up, with at most 20 digits.");
  }

  const seatsEntry = (
    <Entry
      label="Seats"
      value={seats}
      range={[taken, 16]}
      onCommit={(text) => set({ seats: Number(text) })}
    />
  );
  const listing = (
    <Toggle
      label="Show on the home page"
      hint="Anyone there can watch."
      on={listed}
      onChange={(on) => set({ listed: on })}
    />
  );
  if (room.ghost_race) {
    return (
      <>
        <p>A challenge keeps the deal and the settings that its ghosts played.</p>
        {seatsEntry}
        {listing}
      </>
    );
  }
  return (
    <>
      <Choice
        legend="Game"
        choices={GAME_TITLES}
        value={game}
        hint={GAME_HINTS[game]}
        onChange={(chosen) => set({ game: chosen })}
      />
      <Choice
        legend="Difficulty"
        choices={DIFFICULTIES}
        value={difficulty}
        disabled={!!deal}
        onChange={(chosen) => set({ difficulty: chosen })}
      />
      <Choice
        legend="Undo"
        choices={{ free: "Free", strict: "Strict" }}
        value={undo}
        hint={UNDO_HINTS[undo]}
        onChange={(chosen) => set({ undo: chosen })}
      />
      <div class="row even entries">
        <Entry
          label="Cards to win"
          value={goal}
          range={[13, CARD_COUNT]}
          onCommit={(text) => set({ goal: Number(text) })}
        />
        <Entry
          label="Minutes"
          value={minutes}
          range={[1, 120]}
          onCommit={(text) => set({ minutes: Number(text) })}
        />
        {seatsEntry}
      </div>
      <Entry label="Deal number" value={deal ?? ""} placeholder="A fresh, secret deal" onCommit={setDeal} />
      {GAMES[game].supermove && (
        <Toggle
          label="Supermove"
          hint="Move a run at once when empty columns allow it."
          on={supermove}
          onChange={(on) => set({ supermove: on })}
        />
      )}
      {listing}
    </>
  );
}
