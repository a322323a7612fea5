import { useId, useState } from "preact/hooks";
import { LENGTHS, type Length } from "../../game/games";
import { GAMES } from "../../game/rules";
import type { RoomSettings, Settings } from "../../net/messages";
import type { Visit } from "../../net/visit";
import { Choice, Confirm, Toggle } from "../../ui/controls";
import { counted, DIFFICULTIES } from "../../ui/format";
import { useChange, useLasting } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { GameChoice, LengthChoice, lengthOf } from "../rules/choices";
import { SeriesSettings } from "../series/onDemand";
import type { InRoom } from "./inRoom";
import { MOST_SEATS, type TypedField, type TypedSettings } from "./typedSettings";

const USUAL_ROUNDS = 3;
const USUAL_SEATS = 8;

const UNDO_HINTS = {
  free: "Undo anything, or restart.",
  strict: "Undo stops at the last draw. If you get stuck, you are out.",
};

export function termsInWords(
  { goal, minutes, undo, difficulty, deal, boards }: RoomSettings,
  ghostRace: boolean,
): string {
  const graded = deal || ghostRace || difficulty === "any" ? [] : [`${difficulty} deal`];
  const shown = boards === "live" ? [] : [`${boards} boards`];
  return [`First to ${goal} home`, counted(minutes, "minute"), `${undo} undo`, ...graded, ...shown].join(
    " · ",
  );
}

interface EntryProps extends Pick<InRoom, "room"> {
  typed: TypedSettings;
  field: TypedField;
  label: string;
  placeholder?: string;
}

function Entry({ room, typed, field, label, placeholder }: EntryProps) {
  const note = useId();
  const edit = typed.edits.value[field];
  const slow = useLasting(!!edit?.saving, 700);
  return (
    <div class="field">
      <label class="field">
        <span>{label}</span>
        <input
          inputMode="numeric"
          autocomplete="off"
          placeholder={placeholder}
          value={edit?.text ?? room.settings[field] ?? ""}
          data-kept={edit ? undefined : ""}
          aria-invalid={!!edit?.problem}
          aria-describedby={note}
          onInput={(event) => typed.set(field, { text: event.currentTarget.value })}
          onBlur={() => typed.save(field)}
          onKeyDown={({ key }) => key === "Enter" && typed.save(field)}
        />
      </label>
      <small id={note} class="problem" aria-live="polite">
        {edit?.problem ?? (slow && "Not saved yet. Waiting for the server…")}
      </small>
    </div>
  );
}

const configure = (visit: Visit, settings: Settings) =>
  visit.outbox
    .ask({ type: "configure", settings })
    .then((problem) => problem && toast(`Not saved. ${problem}`));

/** Sets the goal and the time together. */
export function RoomLength({ visit, room, typed }: InRoom & { typed: TypedSettings }) {
  const { game, minutes } = room.settings;
  const named = lengthOf(room.settings);
  function onChange(length: Length): void {
    typed.set("goal", undefined);
    typed.set("minutes", undefined);
    configure(visit, LENGTHS[game][length]);
  }
  const length = named && LENGTHS[game][named].minutes === minutes ? named : undefined;
  return <LengthChoice game={game} length={length} onChange={onChange} />;
}

export function SettingsForm({ visit, room, typed }: InRoom & { typed: TypedSettings }) {
  const { game, difficulty, undo, supermove, listed, deal } = room.settings;
  const set = (settings: Settings) => configure(visit, settings);
  useChange(visit.inside.value, (inside) => inside && typed.retry());

  const [ending, setEnding] = useState(false);
  function chooseSeries(on: boolean): void {
    visit.outbox.post({ type: "set_series", on, rounds: USUAL_ROUNDS });
    if (on && room.settings.seats === USUAL_SEATS) set({ seats: MOST_SEATS });
  }

  const seatsEntry = <Entry room={room} typed={typed} field="seats" label="Seats" />;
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
      <GameChoice game={game} onChange={(chosen) => set({ game: chosen })} />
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
      <div class="entries">
        <Entry room={room} typed={typed} field="goal" label="Cards to win" />
        <Entry room={room} typed={typed} field="minutes" label="Minutes" />
        {seatsEntry}
      </div>
      <Entry room={room} typed={typed} field="deal" label="Deal number" placeholder="A fresh, secret deal" />
      {GAMES[game]?.supermove && (
        <Toggle
          label="Supermove"
          hint="Move a run at once when empty columns allow it."
          on={supermove}
          onChange={(on) => set({ supermove: on })}
        />
      )}
      {listing}
      <Toggle
        label="Series"
        hint="Points over several races, for a crowd or a club."
        on={!!room.format}
        onChange={(on) => (room.format?.played ? setEnding(true) : chooseSeries(on))}
      />
      {ending && (
        <Confirm
          title="End the series?"
          action="End it"
          onConfirm={() => chooseSeries(false)}
          onClose={() => setEnding(false)}
        >
          Its points are cleared.
        </Confirm>
      )}
      {(room.format || room.kept || room.settings.boards !== "live") && (
        <SeriesSettings visit={visit} room={room} />
      )}
    </>
  );
}
