/** Lets the director change one team's name or line-up. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { Field, ProblemNotice } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { PlayerPicker, type ChosenPlayer } from "../../shared/PlayerPicker";
import { useAttempt } from "../../shared/requests";
import { words } from "../../shared/words";
import { Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { Fetch, useSaved } from "../core/live";
import { BesideNames, homeTable } from "../seating/NamesTable";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { CorrectionNote } from "../results/CorrectionNote";
import type { SessionProps } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";
import { PivotPartners } from "./PivotPartners";

type Group = Api["GroupView"];
const SEATS = [words.seat.N, words.seat.S, words.seat.E, words.seat.W];

export function TeamPage({ session, id }: SessionProps & { id: string }) {
  const team = session.groups.find((each) => each.id === id);
  const menu = team && <a href={session.link("names", id)}>{t("Mark it as not competing")}</a>;
  return (
    <BesideNames session={session} current={id}>
      <Heading back={[session.link("names"), t("Names")]} menu={menu}>
        {team ? words.pair(team) : t("No such team")}
      </Heading>
      <CorrectionNote session={session} />
      {team && (
        <>
          <div class="card">
            <TeamNameForm session={session} team={team} />
          </div>
          <Fetch url={session.api.url("/contest")}>
            {(contest) =>
              contest.rounds > 0 && (
                <div class="columns even halves">
                  <LineUpForm session={session} contest={contest} team={team} />
                  {session.kind.changesPartners && !session.closed && (
                    <PivotPartners {...{ session, contest, team }} />
                  )}
                </div>
              )
            }
          </Fetch>
        </>
      )}
    </BesideNames>
  );
}

function TeamNameForm({ session, team }: SessionProps & { team: Group }) {
  const saved = useSaved();
  const [name, setName] = useDraft("name", team.name);
  const [version] = useDraft("version", team.version);
  const submit = async (choices: ConflictChoices) => {
    await session.api.post("/teams/{team}/name", choices.addedTo({ name, version }), {
      team: team.id,
    });
    saved({ text: t("Saved.") });
    navigate(session.link("names"));
  };
  return (
    <EditForm
      words={{ name: t("Team name") }}
      submit={submit}
      minor
      buttons={<button class="primary">{t("Save the name")}</button>}
    >
      <Field label={t("Team name")} name="name" value={name} onInput={setName} />
    </EditForm>
  );
}

function LineUpForm({ session, contest, team }: ContestProps & { team: Group }) {
  const change = useContestChange(session);
  const attempt = useAttempt();
  const last = contest.swiss?.rounds ?? contest.rounds;
  const begun = Math.max(
    1,
    ...session.cells.filter((c) => c.missing.length < c.due).map((c) => parseInt(c.name)),
  );
  const [round, setRound] = useState(
    contest.stanzas.find((each) => each > begun) ?? Math.min(last, begun + 1),
  );
  const [seat, setSeat] = useState<number>();
  const at =
    seat === undefined ? undefined : { pair: team.members[seat >> 1] ?? "", slot: seat % 2 };
  const put = (place: { pair: string; slot: number }, who: ChosenPlayer) =>
    attempt.run(async () => {
      await change(
        session.api.post("/line-ups", { ...place, ...who, round }),
        t("The line-up changes from round {round}.", { round }),
      );
      setSeat(undefined);
    });
  return (
    <section class="card stack">
      <Subheading>{t("Change the line-up")}</Subheading>
      <Select
        label={t("From round")}
        options={range(2, last)}
        value={round}
        onChoose={setRound}
        show={(each) =>
          contest.movement && contest.stanzas.includes(each)
            ? t("{round} (a new stanza)", { round: each })
            : each
        }
      />
      <Fetch url={session.api.url("/teams/{team}/line-up", { team: team.id, round })}>
        {(pairs) => (
          <Choice
            label={t("Whose seat?")}
            look="cards"
            options={range(0, 2 * pairs.length - 1)}
            value={seat}
            onChoose={setSeat}
            show={(each) => {
              const pair = pairs[each >> 1];
              const name = pair?.names[each % 2] ?? t("not named");
              return labelled(`${SEATS[each % 4]}${homeTable(session, team, pair?.id)}`, name);
            }}
          />
        )}
      </Fetch>
      <ProblemNotice problem={attempt.problem} />
      {at && (
        <>
          <p class="quiet">
            {t("Who takes it? A team-mate who is playing changes seats with them.")}
          </p>
          <PlayerPicker
            searchUrl={(q) => session.api.url("/players", { ...at, q })}
            onChosen={(who) => put(at, who)}
          />
        </>
      )}
    </section>
  );
}
