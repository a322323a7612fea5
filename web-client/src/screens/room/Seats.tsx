import { useState } from "preact/hooks";
import type { Player } from "../../net/messages";
import { Button, Confirm, IconButton, Name, Toggle } from "../../ui/controls";
import { counted, isolated } from "../../ui/format";
import { useLasting } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { HandOver } from "./HandOver";
import type { InRoom } from "./inRoom";

const STRENGTHS = { beginner: "Beginner", casual: "Casual", skilled: "Skilled", expert: "Expert" } as const;

/** Who is in the room, with the score across its races, and what the host can do about it. */
export function Seats({ visit, room }: InRoom) {
  const { players, settings, locked, phase } = room;
  const betweenRaces = phase === "lobby" || phase === "finished";
  const taken = players.filter(({ kind }) => kind !== "ghost").length;
  const botsComing = visit.outbox.letters.value.filter(({ command }) => command.type === "add_bot").length;
  const slow = useLasting(botsComing > 0, 500);
  const audience = visit.audience.value;
  const [removing, setRemoving] = useState<Player>();
  const remove = ({ id }: Player) => visit.send({ type: "remove", player: id });
  return (
    <>
      <ul class="list seats" aria-label="Players">
        {players.map((player) => (
          <li key={player.id}>
            <Name racer={player} you={player.id === visit.me} />
            {player.id === room.host && <span class="tag">host</span>}
            {!player.online ? (
              <span class="quiet">offline</span>
            ) : (
              player.ready &&
              player.kind === "person" && (
                <span class="ready">
                  <Icon name="check" /> ready
                </span>
              )
            )}
            {player.wins > 0 && <b>{counted(player.wins, "win")}</b>}
            {visit.hosting && player.id !== visit.me && (betweenRaces || player.kind === "person") && (
              <IconButton
                icon="close"
                label={`Remove ${player.name}`}
                onClick={() => (player.kind === "person" ? setRemoving(player) : remove(player))}
              />
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={`Remove ${isolated(removing.name)}?`}
          action="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          They lose their seat. Lock the room as well, if they should stay out.
        </Confirm>
      )}
      <small>
        {taken} of {counted(settings.seats, "seat")} taken
        {audience > 0 && ` · ${audience} watching`}
        {locked && " · locked"}
      </small>
      {visit.hosting && betweenRaces && (
        <fieldset class="field" disabled={taken + botsComing >= settings.seats}>
          <legend>{slow ? `Adding ${counted(botsComing, "bot")}…` : "Add a bot"}</legend>
          <div class="row even wrap bots">
            {(Object.keys(STRENGTHS) as (keyof typeof STRENGTHS)[]).map((strength) => (
              <Button
                key={strength}
                single
                kind="small"
                icon="bot"
                onClick={() => visit.outbox.post({ type: "add_bot", strength })}
              >
                {STRENGTHS[strength]}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {visit.hosting && (
        <Toggle
          label="Lock the room"
          hint="Nobody new can take a seat."
          on={locked}
          onChange={(on) => visit.send({ type: "lock", locked: on })}
        />
      )}
      {visit.hosting && <HandOver visit={visit} room={room} />}
    </>
  );
}
