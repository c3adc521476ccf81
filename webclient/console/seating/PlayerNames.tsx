/** Lists who is playing in a session, and lets the director name the player in one seat. */
import { PlayerPicker, type ChosenPlayer } from "../../shared/PlayerPicker";
import { words } from "../../shared/words";
import type { Api } from "../../shared/api";
import { Teams } from "../contests/Teams";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import { onPaper, pairsInOrder, seatName, sitsOut } from "./keyboard/seats";
import { navigate } from "../core/route";
import { CorrectionNote } from "../results/CorrectionNote";
import { pairName, type SessionProps, type CurrentSession } from "../sessions/currentSession";

function startingPlace(session: CurrentSession, pair: Api["StartingPair"]): string {
  if (sitsOut(session, pair)) return "sitting out";
  // The word joiners stop a line from breaking at the dash.
  return `${pair.number ? "started at" : "At"} table ${pair.table} ${pair.seats.join("\u2060–\u2060")}`;
}

export function PlayerNames({ session }: SessionProps) {
  const listsTeams = session.kind.namesScreen === "teams";
  return (
    <>
      <Heading>Choose a name to change it</Heading>
      <div class="buttons">
        {!session.closed && (
          <a class="button primary" href={session.link("seating")}>
            Tap or type the names
          </a>
        )}
        <a class="button" href={session.link("money")}>
          Table money
        </a>
        <a class="button" href={session.link("hosts")}>
          Hosts and grading
        </a>
        {!session.closed && (
          <a class="button" href={session.link("stationary")}>
            Stationary players
          </a>
        )}
      </div>
      <div class="pairs">
        {listsTeams && <Teams session={session} />}
        {(listsTeams ? [] : pairsInOrder(session)).map((pair) => (
          <section key={pair.id} class="list">
            <div class="spread">
              <h3>
                {pair.number && `${words.pair(pair)} `}
                {!onPaper(session, pair) && (
                  <span class="quiet">{startingPlace(session, pair)}</span>
                )}
              </h3>
              <a
                class="more"
                href={session.link("names", pair.id)}
                aria-label={`More about ${pairName(pair)}`}
              >
                More
              </a>
            </div>
            {pair.names.map((name, slot) => (
              <a key={slot} href={session.link("names", pair.id, slot)}>
                {name ? (
                  <span>{name}</span>
                ) : (
                  <i class="gap">Name {seatName(session, pair, slot)}</i>
                )}
              </a>
            ))}
            {pair.substitutes.map((each) => (
              <div key={each} class="quiet">
                Substitute: {each}
              </div>
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

export function NamePlayer({
  session,
  pair: id,
  slot,
}: SessionProps & { pair: string; slot: number }) {
  const saved = useSaved();
  const pair = session.pairs.find((each) => each.id === id);
  if (!pair) return <PlayerNames session={session} />;
  const [name, partner] = [pair.names[slot], pair.names[1 - slot]];
  const saveName = async (who: ChosenPlayer) => {
    await session.api.post("/players", { pair: id, slot, ...who });
    const cleared = !who.person && !who.guest;
    saved();
    navigate(
      partner !== null || cleared ? session.link("names") : session.link("names", id, 1 - slot),
    );
  };
  return (
    <div class="narrow stack">
      <Heading back={[session.link("names"), "Names"]}>
        {pair.seats.length === 1
          ? `Who is ${pair.label}?`
          : onPaper(session, pair)
            ? `Who played in ${pairName(pair)}?`
            : `Who started ${seatName(session, pair, slot)} at table ${pair.table}?`}
      </Heading>
      {(name || partner) && (
        <p class="quiet">
          {name && `Now ${name}. `}
          {partner && `Playing with ${partner}.`}
        </p>
      )}
      <CorrectionNote session={session} />
      <PlayerPicker
        searchUrl={(q) => session.api.url("/players", { pair: id, slot, q })}
        occupied={Boolean(name)}
        onChosen={saveName}
      />
    </div>
  );
}
