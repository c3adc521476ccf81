/** Lists who is playing in a session, and lets the director name the player in one seat. */
import { Armchair, HandHeart } from "lucide-preact";
import { get } from "../../shared/api";
import { t } from "../../shared/language/translate";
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
          {t("Tap or type the names")}
        </a>
      )}
      <a class="button" href={session.link("money")}>
        {t("Table money")}
      </a>
    </>
  );
  const menu = (
    <>
      <a href={session.link("hosts")}>
        <HandHeart /> {t("Hosts and grading")}
      </a>
      {!session.closed && (
        <a href={session.link("stationary")}>
          <Armchair /> {t("Stationary players")}
        </a>
      )}
    </>
  );
  return (
    <ListScreen
      title={t("Names")}
      about={t("Choose a name to change it.")}
      actions={actions}
      menu={menu}
    >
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
      text: cleared ? t("The seat is now empty.") : t("Saved: {name}.", { name: newName }),
      undo: () => session.api.post("/players", { pair: id, slot, person: before ?? undefined }),
    });
    navigate(
      partner !== null || cleared ? session.link("names") : session.link("names", id, 1 - slot),
    );
  };
  return (
    <BesideNames session={session} current={id}>
      <Heading back={[session.link("names"), t("Names")]}>
        {pair.seats.length === 1
          ? t("Who is {who}?", { who: pairName(session, pair) })
          : onPaper(session, pair)
            ? t("Who played in {who}?", { who: pairName(session, pair) })
            : t("Who started {seat} at table {table}?", {
                seat: seatName(session, pair, slot),
                table: pair.table,
              })}
      </Heading>
      {(name || partner) && (
        <p class="quiet">
          {name && t("Now {name}.", { name })}{" "}
          {partner && t("Playing with {partner}.", { partner })}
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
