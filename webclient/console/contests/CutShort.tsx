/** Lets the director end a teams or individual event after fewer rounds than were planned. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { plural } from "../../shared/words";
import { ActionButton, Select } from "../core/Controls";
import { Fetch } from "../core/live";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import { type ContestProps, useContestChange } from "./contestActions";

export function CutShort({ session, contest }: ContestProps) {
  const change = useContestChange(session);
  const [rounds, setRounds] = useState(Math.max(1, contest.rounds - 1));
  const stop = async ({ kept, clean }: Api["StoppingPoint"]) => {
    const done = `There will be ${plural(kept.length, "round")}.`;
    await change(session.api.post("/contest/stop", { kept, insist: !clean }), done);
    navigate(session.link("room"));
  };
  return (
    <>
      <Select
        label="How many rounds in all?"
        options={range(1, contest.most_rounds)}
        value={rounds}
        onChoose={setRounds}
      />
      <Fetch url={session.api.url("/contest/stops", { rounds })}>
        {(stops) =>
          stops.map((each, at) => (
            <section key={each.kept.join()} class="card stack">
              <h3>
                {each.clean ? "A clean stop:" : "Just stop after"} {plural(each.rounds, "round")}
              </h3>
              <p class={each.clean ? "" : "notice"}>{each.said}</p>
              {each.clean && each.rounds === contest.rounds ? (
                <p class="quiet">That is how it stands now.</p>
              ) : (
                <ActionButton primary={at === 0} run={() => stop(each)}>
                  {each.clean ? `Play ${plural(each.rounds, "round")}` : "Stop there anyway"}
                </ActionButton>
              )}
            </section>
          ))
        }
      </Fetch>
    </>
  );
}
