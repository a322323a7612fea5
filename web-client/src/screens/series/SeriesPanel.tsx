import type { Nights } from "../../net/messages";
import { fetchBytes, parseJson } from "../../net/server";
import { Button, Fold } from "../../ui/controls";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import type { InRoom } from "../room/inRoom";
import { PointsTable } from "./PointsTable";
import { championWords, stageWords } from "./words";

export function SeriesPanel({ visit, room: { room, format, kept } }: InRoom) {
  const { table = [], season = [] } = visit.tables.value ?? {};
  const crowned = format?.stage === "over" && table.length > 0;
  const stage = format ? stageWords(format) : "Tonight";
  return (
    <section class="panel stack series">
      <h2>
        {crowned && <Icon name="crown" />} {crowned ? championWords(table) : stage}
      </h2>
      {table.length ? (
        <PointsTable
          title={crowned ? "The series" : stage}
          table={table}
          series={`${room}-tonight`}
          me={visit.me}
        />
      ) : (
        <small>A race gives a point for everyone you beat, and one more for reaching the goal.</small>
      )}
      {kept && (
        <div class="folds">
          <Fold title="The season">
            {season.length ? (
              <PointsTable title={`${kept.name}, the season`} table={season} series={room} me={visit.me} />
            ) : (
              <p class="quiet">No race yet.</p>
            )}
          </Fold>
          <Fold title="Earlier nights">
            <EarlierNights room={room} />
          </Fold>
        </div>
      )}
    </section>
  );
}

function EarlierNights({ room }: { room: string }) {
  const { value, fault, retry } = useLoaded(room, () =>
    fetchBytes(`series/${room}.json`).then(parseJson<Nights>),
  );
  if (fault) return <Button onClick={retry}>They didn’t load. Try again</Button>;
  if (!value?.nights.length) return <p class="quiet">{value ? "None yet." : "Loading…"}</p>;
  return value.nights.map(({ series, began_at, table }) => {
    const date = new Date(began_at).toLocaleDateString(undefined, { dateStyle: "medium" });
    return (
      <Fold key={series} title={`${date}: ${championWords(table)}`}>
        <PointsTable title={date} table={table} series={series} />
      </Fold>
    );
  });
}
