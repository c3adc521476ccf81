/** The forms that make a league's fixtures or a knock-out's draw, and that move a round. */
import { ArrowUp, Trash2 } from "lucide-preact";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Cancel, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { useLive, useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { FixtureCard } from "./FixtureRow";
import { type League, leagueHref, teamName } from "./leagueBasics";

const undoOf = (league: string, change: Api["Created"]) => () =>
  post("/console/leagues/{league}/fixtures/undo", change, { league });

export function MakeFixtures({ league }: { league: League }) {
  const saved = useSaved();
  const { id, name, knock_out } = league.view;
  const [first, setFirst] = useDraft("first round", "");
  const [weeks, setWeeks] = useDraft("weeks", knock_out ? 6 : 2);
  const [seeded, setSeeded] = useDraft("seeded", false);
  const [ownOrder, setOwnOrder] = useDraft<string[] | undefined>("seeds", undefined);
  const [seedCount, setSeedCount] = useDraft("number of seeds", league.teams.length);
  const byStrength = useLive(apiUrl("/console/leagues/{league}/seeds", { league: id })).value;
  const order = ownOrder ?? byStrength ?? league.teams.map((each) => each.id);
  const words = knock_out
    ? { make: t("Make the draw"), keep: t("Keep the draw"), cancel: t("Cancel the draw") }
    : {
        make: t("Make the fixtures"),
        keep: t("Keep the fixtures"),
        cancel: t("Cancel the fixtures"),
      };
  const submit = async () => {
    const seeds = seeded ? order.slice(0, seedCount) : [];
    const request = { first: first || null, weeks, seeds };
    const change = await post("/console/leagues/{league}/fixtures", request, { league: id });
    saved({
      text: knock_out ? t("The draw is made.") : t("The fixtures are made."),
      undo: undoOf(id, change),
    });
    navigate(knock_out ? leagueHref(league) : leagueHref(league, "fixtures"));
  };
  const cancel = async () => {
    const change = await post("/console/leagues/{league}/fixtures/cancel", null, { league: id });
    const text = knock_out ? t("The draw is cancelled.") : t("The fixtures are cancelled.");
    saved({ text, undo: undoOf(id, change) });
    navigate(leagueHref(league, "teams"));
  };
  const buttons = (
    <>
      <button class={league.has_fixtures ? "primary danger" : "primary"}>{words.make}</button>
      <Cancel to={leagueHref(league, "fixtures")}>
        {league.has_fixtures ? words.keep : t("Cancel")}
      </Cancel>
    </>
  );
  const menu = league.has_fixtures && (
    <ActionButton danger run={cancel}>
      <Trash2 /> {words.cancel}
    </ActionButton>
  );
  return (
    <div class="stack">
      <Heading back={[leagueHref(league, "fixtures"), name]} menu={menu}>
        {words.make}
      </Heading>
      {league.has_fixtures && (
        <p class="notice">
          {knock_out
            ? t("A new draw replaces the present matches and every date.")
            : t("New fixtures replace the present matches and every date.")}
        </p>
      )}
      <Form attempt={useAttempt()} submit={submit} buttons={buttons}>
        <div class="columns even">
          <div class="card stack">
            {knock_out && (
              <Choice
                label={t("How are the teams placed?")}
                options={[false, true]}
                value={seeded}
                onChoose={setSeeded}
                show={(each) => (each ? t("Seeded") : t("By lot"))}
              />
            )}
            {seeded && (
              <Select
                label={t("Teams that are seeded")}
                options={range(1, order.length)}
                value={seedCount}
                onChoose={setSeedCount}
                show={(count) =>
                  count < order.length
                    ? // Translators: {seeds} is the number of teams that are seeded.
                      t("{seeds}, and the rest by lot", { seeds: count })
                    : t("All")
                }
              />
            )}
            <Field
              label={
                knock_out ? t("The first round is to be played by") : t("The first round is on")
              }
              hint={t("You can leave this empty, and any date can be moved later.")}
              type="date"
              name="first"
              value={first}
              onInput={setFirst}
            />
            {first && (
              <Select
                label={t("Weeks from one round to the next")}
                options={range(1, 13)}
                value={weeks}
                onChoose={setWeeks}
              />
            )}
          </div>
          {seeded && <Seeds league={league} order={order} count={seedCount} set={setOwnOrder} />}
        </div>
      </Form>
    </div>
  );
}

interface SeedsProps {
  league: League;
  order: string[];
  count: number;
  set: (order: string[]) => void;
}

function Seeds({ league, order, count, set }: SeedsProps) {
  const raise = (id: string, at: number) => {
    const others = order.filter((each) => each !== id);
    set([...others.slice(0, at - 1), id, ...others.slice(at - 1)]);
  };
  return (
    <div class="card">
      <Subheading>{t("The seeds")}</Subheading>
      <p class="quiet">
        {t(
          "They start in order of their players’ grades or results here. Any byes go to the best.",
        )}
      </p>
      {order.map((id, at) => (
        <div key={id} class="league-row">
          <span>
            {at < count && `${at + 1}. `}
            {teamName(league, id)}
          </span>
          <button type="button" disabled={!at} onClick={() => raise(id, at)}>
            <ArrowUp /> {tContext("move up a list", "Up")}
            <span class="unseen">: {teamName(league, id)}</span>
          </button>
        </div>
      ))}
    </div>
  );
}

interface RoundProps {
  league: League;
  division: number;
  round: number;
}

export function MoveRound({ league, division, round }: RoundProps) {
  const saved = useSaved();
  const { id, name, knock_out, divisions } = league.view;
  const own = divisions.find((each) => each.number === division);
  const shown = own?.rounds.find((each) => each.number === round);
  const [due, setDue] = useDraft("due", shown?.due ?? "");
  const submit = async () => {
    const request = { division, round, due: due || null };
    const change = await post("/console/leagues/{league}/round-date", request, { league: id });
    saved({ text: t("The date is saved."), undo: undoOf(id, change) });
    navigate(leagueHref(league, "fixtures"));
  };
  return (
    <div class="stack">
      <Heading back={[leagueHref(league, "fixtures"), name]}>
        {[own?.title, shown?.title].filter(Boolean).join(", ")}
      </Heading>
      <div class="columns even">
        <div class="card">
          <Form
            attempt={useAttempt()}
            submit={submit}
            buttons={
              <>
                <button class="primary">{t("Save")}</button>
                <Cancel to={leagueHref(league, "fixtures")} />
              </>
            }
          >
            <Field
              label={knock_out ? t("To be played by") : t("Date of all its matches")}
              hint={t("Leave it empty for no date.")}
              type="date"
              name="due"
              value={due}
              onInput={setDue}
            />
          </Form>
        </div>
        <FixtureCard title={t("Its matches")} league={id} fixtures={shown?.fixtures ?? []} />
      </div>
    </div>
  );
}
