/**
 * Lets the director choose a movement for teams or individuals, with the best one suggested first.
 */
import { useState } from "preact/hooks";
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Checkbox, Choice, Select } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/phrases";
import { navigate } from "../core/route";
import type { ContestProps } from "./contestActions";
import { ContestSize } from "./ContestSize";

const SHORT_LIST_LENGTH = 3;

export function ChooseContestMovement({ session, contest }: ContestProps) {
  const saved = useSaved();
  const [venue, setVenue] = useState({ rows: false, sharing: true, down: false });
  const [picked, setPicked] = useState<{ key: string; length?: number }>();
  const [all, setAll] = useState(false);
  const found = useLive(
    session.api.url("/contest/movements", { ...venue, boards_per_round: picked?.length }),
  );
  const { offers = [], unavailable = [] } = found.value ?? {};
  const chosen = offers.find((each) => each.key === picked?.key) ?? offers[0];
  const attempt = useAttempt();
  if (!chosen) return null;
  const length =
    picked?.length && picked.length <= chosen.longest ? picked.length : chosen.boards_per_round;
  const submit = async () => {
    await session.api.post("/contest/movement", { key: chosen.key, boards_per_round: length });
    saved();
    navigate(session.link("room"));
  };
  const ask = (name: keyof typeof venue, label: string) => (
    <Checkbox
      label={label}
      on={venue[name]}
      onChange={(on) => {
        setVenue({ ...venue, [name]: on });
        setPicked(undefined);
      }}
    />
  );
  const asksAboutVenue = session.kind.asksAboutVenue && contest.entrants > 2;
  const even = asksAboutVenue && contest.entrants % 2 === 0;
  return (
    <div class="movement">
      <Form
        attempt={attempt}
        submit={submit}
        buttons={<button class="primary">Use this movement</button>}
      >
        {asksAboutVenue && (
          <div>
            {even && ask("rows", "The tables can stand in two rows")}
            {even && ask("sharing", "Tables may share boards")}
            {ask("down", "In an American Whist, we move down the room")}
          </div>
        )}
        <Choice
          label="Movement"
          look="cards"
          options={all ? offers : offers.slice(0, SHORT_LIST_LENGTH)}
          value={chosen}
          onChoose={({ key }) => setPicked({ ...picked, key })}
          show={({ name, summary, remarks }) => (
            <>
              <b>{name}</b> <span>{summary}.</span> <small>{remarks.join(" ")}</small>
            </>
          )}
        />
        {!all && offers.length > SHORT_LIST_LENGTH && (
          <button type="button" class="link" onClick={() => setAll(true)}>
            Show all {offers.length}
          </button>
        )}
        <Select
          label="Boards a round"
          options={range(1, chosen.longest)}
          value={length}
          onChoose={(each) => setPicked({ key: chosen.key, length: each })}
        />
        {unavailable.map((why) => (
          <p key={why} class="quiet">
            {why}
          </p>
        ))}
      </Form>
    </div>
  );
}

export function ChangeContestSize({ session, contest }: ContestProps) {
  const saved = useSaved();
  const [entrants, setEntrants] = useState(contest.entrants);
  const attempt = useAttempt();
  const { noun, entrantCount } = session.kind;
  if (!entrantCount) return null;
  const submit = () => session.api.post("/contest/size", { entrants }).then(() => saved());
  return (
    <details class="card">
      <summary>
        <u>Change the number of {noun}s</u>
      </summary>
      <Form attempt={attempt} submit={submit} buttons={<button>Change it</button>}>
        <ContestSize noun={noun} limits={entrantCount} value={entrants} set={setEntrants} />
      </Form>
    </details>
  );
}
