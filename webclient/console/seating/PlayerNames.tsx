/** Lists who is playing in a session, and lets the director name the player in one seat. */
import { Armchair, HandHeart } from "lucide-preact";
import { get } from "../../shared/api";
import type { ChosenPlayer } from "../../shared/PlayerPicker";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import { KeyboardPicker } from "./keyboard/KeyboardPicker";
import { onPaper, seatName } from "./keyboard/seats";
import { navigate } from "../core/route";
import { CorrectionNote } from "../results/CorrectionNote";
import { pairName, type SessionProps } from "../sessions/currentSession";
import { ListScreen } from "./ListScreen";
import { BesideNames, NamesTable } from "./NamesTable";

export function PlayerNames({ session }: SessionProps) {
  const actions = (
    <>
      {!session.closed && (
        <a class="button primary" href={session.link("seating")}>
          Tap or type the names
        </a>
      )}
      <a class="button" href={session.link("money")}>
        Table money
      </a>
    </>
  );
  const menu = (
    <>
      <a href={session.link("hosts")}>
        <HandHeart /> Hosts and grading
      </a>
      {!session.closed && (
        <a href={session.link("stationary")}>
          <Armchair /> Stationary players
        </a>
      )}
    </>
  );
  return (
    <ListScreen title="Names" about="Choose a name to change it." actions={actions} menu={menu}>
      <NamesTable session={session} />
    </ListScreen>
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
  const saveName = async (who: ChosenPlayer, newName: string) => {
    const before = (await get(session.api.url("/roster"))).seats[id]?.[slot];
    await session.api.post("/players", { pair: id, slot, ...who });
    const cleared = !who.person && !who.guest;
    saved({
      text: cleared ? "The seat is now empty." : `Saved: ${newName}.`,
      undo: () => session.api.post("/players", { pair: id, slot, person: before ?? undefined }),
    });
    navigate(
      partner !== null || cleared ? session.link("names") : session.link("names", id, 1 - slot),
    );
  };
  return (
    <BesideNames session={session} current={id}>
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
      <KeyboardPicker
        key={`${id}/${slot}`}
        searchUrl={(q) => session.api.url("/players", { pair: id, slot, q })}
        occupied={Boolean(name)}
        onChosen={saveName}
      />
    </BesideNames>
  );
}
