import { useState } from "preact/hooks";
import { GAMES, type Game } from "../../game/rules";
import { resume } from "../../navigation";
import { connection } from "../../net/server";
import { bestTimes, recentRaces } from "../../store/history";
import { browserSeats, type Seat, tabSeats } from "../../store/seats";
import { Button } from "../../ui/controls";
import { DIFFICULTIES, duration, isolated, placeWords, scoreWords } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { entering } from "../entering";
import { OpenRecord } from "../replay/OpenRecord";
import { LENGTH_NAMES, lengthOf } from "../rules/choices";
import { GAME_ORDER, isKnownGame } from "../rules/gameWords";

const SEAT_OFFERED_MS = 2 * 3_600_000;
const SEATS_SHOWN = 3;
const RACES_SHOWN = 5;

/** One seat a room. Of the rooms made to race at once only the latest counts, or they would crowd out friends. */
function seatsToOffer(now: number): Seat[] {
  const roomOf = ({ quick, room }: Seat) => (quick ? "quick" : room);
  return [...tabSeats(), ...browserSeats()]
    .filter(({ at, kind }) => kind !== "practice" && now - at < SEAT_OFFERED_MS)
    .filter((seat, index, seats) => seats.findIndex((other) => roomOf(other) === roomOf(seat)) === index)
    .slice(0, SEATS_SHOWN);
}

/** The ways back to the rooms that this browser last sat in. */
export function OpenSeats() {
  const now = connection.clock.now();
  return (now ? seatsToOffer(now) : []).map((seat) => (
    <Button
      key={seat.token}
      kind="seat"
      icon="arrow"
      aria-label={`Back to your room as ${seat.name}`}
      aria-describedby={seat.room}
      disabled={entering()}
      onClick={() => resume(seat)}
    >
      <span>
        Back to your room as <bdi>{seat.name}</bdi>
        <small id={seat.room}>
          {seat.company?.length ? `with ${seat.company.map(isolated).join(", ")}` : `code ${seat.code}`}
        </small>
      </span>
    </Button>
  ));
}

function lengthWords(game: Game, goal: number): string {
  const length = lengthOf({ game, goal });
  return length ? LENGTH_NAMES[length].toLowerCase() : `${goal} cards`;
}

export function YourRaces() {
  const [all, setAll] = useState(false);
  const races = recentRaces().filter(({ game }) => isKnownGame(game));
  const bests = GAME_ORDER.flatMap((game) => bestTimes().filter((best) => best.game === game));
  return (
    <section class="well stack yours">
      <h2>Your races</h2>
      {!races.length && <p class="quiet">Your results and best times will be kept here, in this browser.</p>}
      {races.length > 0 && (
        <ul class="list" aria-label="Recent races">
          {races.slice(0, all ? undefined : RACES_SHOWN).map((race) => (
            <li key={race.replay + race.player}>
              <a href={`#/replay/${race.replay}/${race.player}/board`}>
                <span>
                  <b>{placeWords(race, race.racers)}</b>{" "}
                  <small>
                    {" "}
                    {GAMES[race.game].title},{" "}
                    {new Date(race.started_at).toLocaleDateString(undefined, {
                      day: "numeric",
                      month: "short",
                    })}
                  </small>
                </span>
                <b>{scoreWords(race)}</b>
                <Icon name="next" />
              </a>
            </li>
          ))}
        </ul>
      )}
      {races.length > RACES_SHOWN && !all && (
        <Button kind="bare" onClick={() => setAll(true)}>
          Show all {races.length}
        </Button>
      )}
      {bests.length > 0 && (
        <>
          <h3>Best times</h3>
          <ul class="list" aria-label="Best times">
            {bests.map(({ game, difficulty, goal, time_ms }) => (
              <li key={game + difficulty + goal}>
                <span>
                  {GAMES[game].title}{" "}
                  <span class="quiet">
                    {DIFFICULTIES[difficulty]}, {lengthWords(game, goal)}
                  </span>
                </span>
                <b>{duration(time_ms, true)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
      <OpenRecord />
    </section>
  );
}
