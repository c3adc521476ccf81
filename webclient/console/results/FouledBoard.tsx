/** Lets the director group a fouled board's results by which form of the deal each table played. */
import type { Api } from "../../shared/api";
import { OutcomeMark } from "../../shared/Contract";
import { t } from "../../shared/language/translate";
import { Choice, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { AnyFieldWords } from "../editing/fieldWords";
import { saveWithUndo } from "../editing/undo";
import { useDraft } from "../core/drafts";
import { Fetch, useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import type { Play } from "./ResultLine";
import { CorrectionNote } from "./CorrectionNote";
import {
  roundName,
  hasSections,
  entrantById,
  type SessionProps,
  type CurrentSession,
} from "../sessions/currentSession";

const MOST_GROUPS = 12;

type Groups = Record<string, number>;
type Grouping = Api["FouledGroups"];

const pairsInWords = (session: CurrentSession, { ns, ew }: Pick<Play, "ns" | "ew">) =>
  t("Pairs {ns} and {ew}", {
    ns: entrantById(session, ns)?.number ?? "",
    ew: entrantById(session, ew)?.number ?? "",
  });

/**
 * Labels each play for a conflict. The server names a play by its board and its two pairs, and
 * gives no value for one in group 1.
 */
function conflictWords(session: CurrentSession, board: number, plays: Play[]): AnyFieldWords {
  const show = (group: number | null) => t("Group {group}", { group: group ?? 1 });
  return plays.reduce((all, play) => {
    const name = [board, ...[play.ns, play.ew].sort()].join("/");
    return { ...all, [name]: [pairsInWords(session, play), show] };
  }, {});
}

const grouped = (plays: Play[], group: (play: Play) => number) =>
  plays.reduce<Groups>((all, play) => ({ ...all, [play.ns]: group(play) }), {});

export function FouledBoard({ session, board }: SessionProps & { board: number }) {
  return (
    <div class="stack">
      <Heading back={[session.link("boards", board), t("Board {board}", { board })]}>
        {t("Was board {board} fouled?", { board })}
      </Heading>
      <p>
        {t(
          "If cards were moved, put the tables that played it that way in group 2. Each result is then compared only with its own group (Law 87). Include the tables that have yet to play it, unless you have put the cards right.",
        )}
      </p>
      <CorrectionNote session={session} />
      <Fetch url={session.api.url("/plays", { board })}>
        {(plays) => (
          <Fetch url={session.api.url("/boards/{board}/groups", { board })}>
            {(stored) => (
              <GroupsForm
                key={board}
                session={session}
                board={board}
                plays={plays.filter((each) => each.outcome?.kind !== "one_sided")}
                stored={stored}
              />
            )}
          </Fetch>
        )}
      </Fetch>
    </div>
  );
}

interface GroupsFormProps extends SessionProps {
  board: number;
  plays: Play[];
  stored: Grouping;
}

function GroupsForm({ session, board, plays, stored }: GroupsFormProps) {
  const saved = useSaved();
  const [opened] = useDraft("opened", stored);
  const [groups, setGroups] = useDraft("groups", opened.groups);
  const submit = async (choices: ConflictChoices) => {
    const undo = await saveWithUndo(
      session.api.url("/boards/{board}/groups", { board }),
      () =>
        session.api.post(
          "/boards/{board}/groups",
          { ...choices.addedTo(opened), groups },
          { board },
        ),
      (before, after) =>
        session.api.post(
          "/boards/{board}/groups",
          { ...before, version: after.version },
          { board },
        ),
    );
    saved({ text: t("The groups on board {board} are saved.", { board }), undo });
    navigate(session.link("boards", board));
  };
  return (
    <EditForm
      words={conflictWords(session, board, plays)}
      submit={submit}
      buttons={<button class="primary">{t("Save the groups")}</button>}
    >
      {session.sections.map(({ label, table_numbers }) => {
        const started = (id: string) => session.pairs.find((each) => each.id === id)?.table;
        const here = plays.filter(
          ({ ns }) => session.sections.length === 1 || table_numbers.includes(started(ns) ?? 0),
        );
        return (
          here.length > 0 && (
            <section
              key={label}
              class="stack"
              aria-label={t("Section {section}", { section: label })}
            >
              {hasSections(session) && (
                <Subheading>{t("Section {section}", { section: label })}</Subheading>
              )}
              <SectionGroups session={session} plays={here} groups={groups} setGroups={setGroups} />
            </section>
          )
        );
      })}
    </EditForm>
  );
}

interface SectionGroupsProps extends SessionProps {
  plays: Play[];
  groups: Groups;
  setGroups: (groups: Groups) => void;
}

/** Asks for the groups in one section, since each section has its own copy of the board. */
function SectionGroups({ session, plays, groups, setGroups }: SectionGroupsProps) {
  const from = (round: number) =>
    grouped(plays, (play) => (round && (play.round ?? 0) >= round ? 2 : 1));
  const rounds = [...new Set(plays.map((play) => play.round ?? 0))]
    .filter(Boolean)
    .sort((a, b) => a - b);
  const simple = [0, ...rounds].find((round) =>
    plays.every(({ ns }) => from(round)[ns] === groups[ns]),
  );
  const options = range(1, Math.min(MOST_GROUPS, Math.max(1, ...Object.values(groups)) + 1));
  return (
    <>
      <Select
        label={t("When did it change?")}
        options={simple === undefined ? [undefined, 0, ...rounds] : [0, ...rounds]}
        value={simple}
        onChoose={(round) => setGroups({ ...groups, ...from(round ?? 0) })}
        show={(round) =>
          round
            ? t("From round {round} on", { round: roundName(session, round) })
            : round === 0
              ? t("It was not fouled")
              : t("As chosen below")
        }
      />
      <div class="groupings">
        {plays.map(({ round, table, ns, ew, outcome, entered }) => (
          <div key={ns} class="card grouping">
            <p>
              <b>{pairsInWords(session, { ns, ew })}</b>
              <br />
              {outcome ? (
                <OutcomeMark outcome={outcome} />
              ) : (
                <span class="quiet">{entered ? t("Entered") : t("Not played yet")}</span>
              )}
            </p>
            <Choice
              label={
                table
                  ? t("Round {round}, table {table}", {
                      round: roundName(session, round, table),
                      table,
                    })
                  : t("Group")
              }
              look="long"
              options={options}
              value={groups[ns]}
              onChoose={(group) => setGroups({ ...groups, [ns]: group })}
              show={(group) => t("Group {group}", { group })}
            />
          </div>
        ))}
      </div>
    </>
  );
}
