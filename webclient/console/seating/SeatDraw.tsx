/** Draws the pairs' starting seats at random. */
import { useState } from "preact/hooks";
import { Form } from "../../shared/Form";
import { pairNames } from "../../shared/Rankings";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { useSaved } from "../core/live";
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
  const [ticked, setStaying] = useState<string[]>();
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
    saved({ text: "The seats are drawn.", undo });
  };
  const tick = (names: string, on: boolean) =>
    setStaying(on ? [...staying, names] : staying.filter((each) => each !== names));
  return (
    <div class="narrow stack">
      <Heading back={[session.link("room"), "Room"]}>Draw for seats</Heading>
      {!named.length ? (
        <p>
          First <a href={session.link("names")}>give the pairs their names</a>, in any seats.
        </p>
      ) : drawn ? (
        <>
          <table class="drawn">
            <tbody>
              {named.map((each) => (
                <tr key={each.id}>
                  <th class="whole">
                    Table {each.table} {words.sideShort[each.side]}
                  </th>
                  <td>{pairNames(each)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <button onClick={() => setDrawn(false)}>Draw again</button>
        </>
      ) : (
        <Form attempt={attempt} submit={submit} buttons={<button class="primary">Draw</button>}>
          <fieldset>
            <legend>Who must stay at one table?</legend>
            {named.map((each) => (
              <Checkbox
                key={each.id}
                label={pairNames(each)}
                on={staying.includes(pairNames(each))}
                onChange={(on) => tick(pairNames(each), on)}
              />
            ))}
          </fieldset>
          <StationaryCounted session={session} view={stationary} />
          <p class="quiet">
            They keep their seats, if those do not move. Everybody else is seated at random.
          </p>
        </Form>
      )}
    </div>
  );
}
