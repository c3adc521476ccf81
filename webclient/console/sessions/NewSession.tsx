/** Starts a session. On a regular night, only the number of tables is needed. */
import { Play } from "lucide-preact";
import { type Api, apiUrl, post, Problem } from "../../shared/api";
import { Form } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { useAttempt } from "../../shared/requests";
import { RoomFit } from "../box/RoomFit";
import { ContestSize } from "../contests/ContestSize";
import { Cancel, Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { kindOf } from "../eventKinds/registry";
import {
  FirstTableField,
  SameBoardsField,
  StayingOpen,
  USUAL_PLACEMENT,
} from "./alongside/PlacementFields";
import { DetailFields, detailsFrom } from "./DetailFields";
import { useLive, useSaved } from "../core/live";
import { FEWEST_TABLES, METHODS, MOST_TABLES, range } from "../core/wording/phrases";
import { navigate, href } from "../core/route";
import { ContestField, RuleFields } from "./RuleFields";
import { NightChoice } from "../nights/NightChoice";
import { useOfferedNight } from "../nights/useOfferedNight";

const USUAL_MOST_TABLES = 20;
const SIZE_NEEDED = {
  table: t("Choose the number of tables."),
  pair: t("Choose the number of pairs."),
  team: t("Choose the number of teams."),
  player: t("Choose the number of players."),
};

interface Props {
  nights: Api["RegularNight"][];
  earlier: Api["SessionListing"][];
  /** The unfinished sessions that the director has asked to start this one alongside. */
  inPlay: Api["TonightsSession"][];
}

export function NewSession({ nights, earlier, inPlay }: Props) {
  const saved = useSaved();
  const latest = earlier[0]?.details.date;
  const alongside = inPlay.length > 0;
  const titlesInPlay = inPlay.map((each) => each.details.title);
  const offer = useOfferedNight(nights, earlier, titlesInPlay);
  const { night, rules, setRules, details, setDetails } = offer;
  const [tables, setTables] = useDraft<number | undefined>("tables", undefined);
  const [entrants, setEntrants] = useDraft<number | undefined>("entrants", undefined);
  const [large, setLarge] = useDraft("large", false);
  const [half, setHalf] = useDraft("half", false);
  const [event, setEvent] = useDraft<string | null>("event", null);
  const [placement, setPlacement] = useDraft("placement", USUAL_PLACEMENT);
  const tablesInPlay = inPlay.reduce((sum, each) => sum + each.tables.length, 0);
  const events = useLive(apiUrl("/console/events")).value?.filter((each) => !each.complete) ?? [];

  const chooseNight = (chosen?: Api["RegularNight"]) => {
    offer.chooseNight(chosen);
    setEntrants(undefined);
  };
  const chooseContest = (chosen: Api["Rules"]) => {
    setRules(chosen);
    setEntrants(undefined);
  };
  const { entrant, entrantCount } = kindOf(rules);
  const submit = async () => {
    if (!(entrantCount ? entrants : tables))
      throw new Problem(SIZE_NEEDED[entrantCount ? entrant.key : "table"], 422, "size");
    const room = entrantCount ? { entrants } : { tables: (tables ?? 0) + (half ? 0.5 : 0) };
    const wanted = { details: detailsFrom(details), rules, ...room, event };
    const { id } = await post("/console/sessions", {
      ...wanted,
      ...placement,
      alongside,
      night: night?.id ?? "",
      free_suffix: true,
    });
    saved();
    navigate(alongside ? href("tonight", id) : href());
  };
  const start = alongside ? (
    <>
      <button class="primary">{t("Start it alongside")}</button>
      <Cancel to={href()} />
    </>
  ) : (
    <button class="primary">
      <Play /> {t("Start the session")}
    </button>
  );
  const summary = [
    details.date && fullDate(details.date),
    tPlural("about {count} board", "about {count} boards", rules.boards),
    rules.method !== "matchpoints" && METHODS[rules.method],
    details.practice && t("for practice"),
  ];
  const firstTable = <FirstTableField value={placement} set={setPlacement} inPlay={inPlay} />;
  return (
    <section class="new-session card stack">
      <Heading>{alongside ? t("Another session at the same time") : t("New session")}</Heading>
      <StayingOpen inPlay={inPlay} />
      <Form attempt={useAttempt()} submit={submit} buttons={start}>
        <NightChoice
          nights={nights}
          date={details.date}
          value={night?.id ?? ""}
          onChoose={chooseNight}
        />
        <details class="card inset">
          <summary>
            <b>{details.title}</b>
            <span class="quiet">{summary.filter(Boolean).join(", ")}</span>
            <u>{t("Change")}</u>
          </summary>
          <div class="stack">
            <DetailFields value={details} set={setDetails} />
            <RuleFields value={rules} set={setRules} />
            {!alongside && firstTable}
            {events.length > 0 && (
              <Select
                label={t("Part of an event")}
                options={[null, ...events.map(({ id }) => id)]}
                value={event}
                onChoose={setEvent}
                show={(id) => events.find((each) => each.id === id)?.title ?? t("No")}
              />
            )}
            {!entrantCount && (
              <p class="quiet">
                {t(
                  "For several sections, start with the first. You can add the others on the next screen.",
                )}
              </p>
            )}
          </div>
        </details>
        {details.date && latest && details.date < latest && (
          <p class="notice">
            {tRich(
              "<b>Is it really {date}?</b> The club already has a session on {latest}. If not, tap Change.",
              { date: fullDate(details.date), latest: fullDate(latest) },
            )}
          </p>
        )}
        <ContestField value={rules} set={chooseContest} />
        {entrantCount && (
          <ContestSize entrant={entrant} limits={entrantCount} value={entrants} set={setEntrants} />
        )}
        {entrantCount && entrants && (
          <RoomFit tables={tablesInPlay + entrants / entrantCount.perTable} />
        )}
        {!entrantCount && (
          <>
            <Checkbox
              label={t("There is a half table (one extra pair)")}
              on={half}
              onChange={setHalf}
            />
            <Choice
              label={t("How many full tables?")}
              name="size"
              look="keys"
              options={range(FEWEST_TABLES, large ? MOST_TABLES : USUAL_MOST_TABLES)}
              value={tables}
              onChoose={setTables}
            />
            {!large && (
              <button type="button" class="link" onClick={() => setLarge(true)}>
                {t("More than {number}", { number: USUAL_MOST_TABLES })}
              </button>
            )}
            {tables && <RoomFit tables={tablesInPlay + tables + (half ? 0.5 : 0)} />}
          </>
        )}
        {alongside && firstTable}
        {alongside && <SameBoardsField value={placement} set={setPlacement} />}
      </Form>
    </section>
  );
}
