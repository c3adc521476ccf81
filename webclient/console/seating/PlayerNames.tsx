/** Who is playing. */
import { PlayerPicker } from "../../shared/PlayerPicker";
import { words } from "../../shared/words";
import type { Api } from "../../shared/api";
import { Teams } from "../contests/Teams";
import { Heading } from "../core/Controls";
import { useSaved } from "../core/live";
import { groupName, onPaper, pairsInOrder, seatName } from "./keyboard/seats";
import { go } from "../core/route";
import { Reopen } from "../sessions/Reopen";
import { ofTeams, pairName, type Props, type Shown } from "../sessions/currentSession";

function start(session: Shown, pair: Api["StartingPair"]): string {
  const place = groupName(session, pair).toLowerCase();
  if (!place.startsWith("table")) return place;
  return `${pair.number ? "started at" : "At"} ${place} ${pair.seats.join("\u2060–\u2060")}`; // unbroken
}

export function Names({ session }: Props) {
  return (
    <>
      <Heading>Choose a name to change it</Heading>
      <div class="buttons">
        {!session.closed && (
          <a class="button primary" href={session.link("seating")}>
            Type the names
          </a>
        )}
        <a class="button" href={session.link("money")}>
          Table money
        </a>
      </div>
      <div class="pairs">
        {ofTeams(session.rules) && <Teams session={session} />}
        {(ofTeams(session.rules) ? [] : pairsInOrder(session)).map((pair) => (
          <section key={pair.id} class="list">
            <div class="spread">
              <h3>
                {pair.number && `${words.pair(pair)} `}
                {!onPaper(session, pair) && <span class="quiet">{start(session, pair)}</span>}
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

export function NamePlayer({ session, pair: id, slot }: Props & { pair: string; slot: number }) {
  const saved = useSaved();
  const pair = session.pairs.find((each) => each.id === id);
  if (!pair) return <Names session={session} />;
  const [name, partner] = [pair.names[slot], pair.names[1 - slot]];
  const onNamed = (cleared: boolean) => {
    saved();
    go(partner !== null || cleared ? session.link("names") : session.link("names", id, 1 - slot));
    return Promise.resolve();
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
      {session.closed ? (
        <Reopen session={session} />
      ) : (
        <PlayerPicker
          path={`${session.path}/players`}
          seat={{ session: session.id, pair: id, slot }}
          occupied={Boolean(name)}
          onNamed={onNamed}
        />
      )}
    </div>
  );
}
