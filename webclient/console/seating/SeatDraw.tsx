/** Draws the pairs' starting seats at random. */
import { Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Form } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { ActionBar, Checkbox } from "../core/Controls";
import { DataTable } from "../core/DataTable";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
import { Empty } from "../core/States";
import { Why } from "../core/Why";
import { pairsInSection, type SessionProps, sectionOf } from "../sessions/currentSession";
import { StationaryCounted, useStationary } from "./StationaryPlayers";

export function SeatDraw({ session, label }: SessionProps & { label?: string }) {
  const saved = useSaved();
  const attempt = useAttempt();
  const section = sectionOf(session, label);
  const named = pairsInSection(session, section)
    .filter((each) => each.names.some(Boolean))
    .sort((a, b) => a.table - b.table || (a.side === "NS" ? -1 : 1));
  // Pairs are remembered by name, since a pair's id belongs to its seat.
  const [ticked, setStaying] = useDraft<string[] | undefined>("staying", undefined);
  const stationary = useStationary({ session });
  const staying =
    ticked ??
    named
      .filter(({ id }) => stationary?.players.some((each) => each.stays && each.pair === id))
      .map(pairNames);
  const [drawn, setDrawn] = useState(false);
  const submit = async () => {
    const seated = named.filter((each) => staying.includes(pairNames(each))).map(({ id }) => id);
    const draw = { section: section.label, seated: ticked ? seated : null };
    const done = await session.api.post("/draw", draw);
    setDrawn(true);
    const undo = () => session.api.post("/undo", done).then(() => setDrawn(false));
    saved({ text: t("The seats are drawn."), undo });
  };
  const tick = (names: string, on: boolean) =>
    setStaying(on ? [...staying, names] : staying.filter((each) => each !== names));
  const giveNames = (
    <a class="button primary" href={session.link("seating")}>
      {t("Tap or type the names")}
    </a>
  );
  return (
    <div class="stack">
      <Heading back={[session.link("room"), t("Room")]}>{t("Draw for seats")}</Heading>
      {!named.length ? (
        <Empty icon={Shuffle} title={t("No pair has a name yet")} actions={giveNames}>
          {t("First give the pairs their names, in any seats. The draw then moves them at random.")}
        </Empty>
      ) : drawn ? (
        <>
          <DataTable
            label={t("The seats drawn")}
            rows={named}
            rowKey={({ id }) => id}
            columns={[
              {
                title: t("Seat"),
                cell: ({ table, side }) => (
                  <span class="whole">
                    {t("Table {table} {side}", { table, side: words.sideShort[side] })}
                  </span>
                ),
                sortBy: ({ table }) => table,
              },
              { title: t("Players"), cell: pairNames, sortBy: pairNames },
            ]}
          />
          <ActionBar>
            <a class="button primary" href={session.link("room")}>
              {t("Back to the room")}
            </a>
            <button onClick={() => setDrawn(false)}>{t("Draw again")}</button>
          </ActionBar>
        </>
      ) : (
        <Form
          attempt={attempt}
          submit={submit}
          buttons={<button class="primary">{tContext("to draw lots for seats", "Draw")}</button>}
        >
          <div class="card stack">
            <fieldset>
              <legend>{t("Who must stay at one table?")}</legend>
              <div class="pair-ticks">
                {named.map((each) => (
                  <Checkbox
                    key={each.id}
                    label={pairNames(each)}
                    on={staying.includes(pairNames(each))}
                    onChange={(on) => tick(pairNames(each), on)}
                  />
                ))}
              </div>
            </fieldset>
            <StationaryCounted session={session} view={stationary} />
          </div>
          <Why question={t("How does the draw work?")} manual="members.html#stationary-players">
            <p>
              {t(
                "The pairs that you tick keep their seats, if those do not move. Everybody else is seated at random.",
              )}
            </p>
          </Why>
        </Form>
      )}
    </div>
  );
}
