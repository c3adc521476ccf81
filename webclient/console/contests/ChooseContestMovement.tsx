/**
 * Lets the director choose a movement for teams or individuals, with the best one suggested first.
 */
import { useState } from "preact/hooks";
import { Form } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { Failed, Loading } from "../core/States";
import { Why } from "../core/Why";
import { BulletList } from "../seating/library/MovementDescription";
import type { ContestProps } from "./contestActions";

const SHORT_LIST_LENGTH = 3;

export function ChooseContestMovement({ session, contest }: ContestProps) {
  const saved = useSaved();
  const [venue, setVenue] = useDraft("venue", { rows: false, sharing: true, down: false });
  const [picked, setPicked] = useDraft<{ key: string; length?: number } | undefined>(
    `movement for ${contest.entrants}`,
    undefined,
  );
  const [all, setAll] = useState(false);
  const found = useLive(
    session.api.url("/contest/movements", { ...venue, boards_per_round: picked?.length }),
  );
  const { offers = [], unavailable = [] } = found.value ?? {};
  const chosen = offers.find((each) => each.key === picked?.key) ?? offers[0];
  const attempt = useAttempt();
  if (!chosen)
    return found.problem ? (
      <Failed problem={found.problem} retry={found.reload} />
    ) : found.value ? (
      <BulletList notes={unavailable} />
    ) : (
      <Loading />
    );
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
  const use = <button class="primary">{t("Use this movement")}</button>;
  return (
    <Form attempt={attempt} submit={submit} buttons={use}>
      <div class="columns even halves">
        <div>
          <Choice
            label={t("Movement")}
            look="cards"
            options={offers.filter((each, at) => all || at < SHORT_LIST_LENGTH || each === chosen)}
            value={chosen}
            onChoose={({ key }) => setPicked({ ...picked, key })}
            show={({ name, summary }) => (
              <>
                <b>{name}</b> <span>{summary}</span>
              </>
            )}
          />
          {!all && offers.length > SHORT_LIST_LENGTH && (
            <button type="button" class="link" onClick={() => setAll(true)}>
              {t("Show all {count}", { count: offers.length })}
            </button>
          )}
          {unavailable.length > 0 && (
            <Why question={t("Why are there no others?")} manual="teams.html">
              <BulletList notes={unavailable} />
            </Why>
          )}
        </div>
        <section class="card stack">
          <Subheading>{chosen.name}</Subheading>
          {chosen.remarks.length > 0 && <BulletList notes={chosen.remarks} />}
          <Select
            label={t("Boards a round")}
            options={range(1, chosen.longest)}
            value={length}
            onChoose={(each) => setPicked({ key: chosen.key, length: each })}
          />
          {asksAboutVenue && (
            <div>
              {even && ask("rows", t("The tables can stand in two rows"))}
              {even && ask("sharing", t("Tables may share boards"))}
              {ask("down", t("In an American Whist, we move down the room"))}
            </div>
          )}
        </section>
      </div>
    </Form>
  );
}
