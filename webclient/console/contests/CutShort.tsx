/** Lets the director end a teams or individual event after fewer rounds than were planned. */
import type { Api } from "../../shared/api";
import { Form } from "../../shared/Form";
import { t, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Fetch } from "../core/live";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { type ContestProps, useContestChange } from "./contestActions";

type Stop = Api["StoppingPoint"];

export function CutShort({ session, contest }: ContestProps) {
  const [rounds, setRounds] = useDraft("rounds", Math.max(1, contest.rounds - 1));
  return (
    <>
      <Select
        label={t("How many rounds in all?")}
        options={range(1, contest.most_rounds)}
        value={rounds}
        onChoose={setRounds}
      />
      <Fetch url={session.api.url("/contest/stops", { rounds })}>
        {(stops) => <ChooseStop {...{ session, contest, stops, rounds }} />}
      </Fetch>
    </>
  );
}

function ChooseStop({
  session,
  contest,
  stops,
  rounds,
}: ContestProps & { stops: Stop[]; rounds: number }) {
  const change = useContestChange(session);
  const attempt = useAttempt();
  const [picked, pick] = useDraft(`stop near ${rounds}`, "");
  const stop = stops.find(({ kept }) => kept.join() === picked) ?? stops[0];
  if (!stop) return null;
  const { kept, clean } = stop;
  const unchanged = clean && stop.rounds === contest.rounds;
  const submit = async () => {
    const done = tPlural(
      "There will be {count} round.",
      "There will be {count} rounds.",
      kept.length,
    );
    await change(session.api.post("/contest/stop", { kept, insist: !clean }), done);
    navigate(session.link("room"));
  };
  const button = (
    <button class={clean ? "primary" : "primary danger"} disabled={unchanged}>
      {clean
        ? tPlural("Play {count} round", "Play {count} rounds", stop.rounds)
        : t("Stop there anyway")}
    </button>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={button}>
      <div class="stops">
        <Choice
          label={t("Where to stop")}
          look="cards"
          options={stops}
          value={stop}
          onChoose={(each) => pick(each.kept.join())}
          show={(each) => (
            <>
              <b>
                {each.clean
                  ? tPlural(
                      "A clean stop: {count} round",
                      "A clean stop: {count} rounds",
                      each.rounds,
                    )
                  : tPlural(
                      "Just stop after {count} round",
                      "Just stop after {count} rounds",
                      each.rounds,
                    )}{" "}
                {!each.clean && <span class="badge warn">{t("Not clean")}</span>}
              </b>
              {each.said}
            </>
          )}
        />
      </div>
      {unchanged && <p class="quiet">{t("That is how it stands now.")}</p>}
    </Form>
  );
}
