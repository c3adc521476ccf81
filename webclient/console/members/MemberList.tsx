/** Lists the club's members and guests in a table, and filters them. */
import { SearchX, Users } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { localFigure, t, tContext, tPlural } from "../../shared/language/translate";
import { listed } from "../../shared/words";
import { Select } from "../core/Controls";
import { type Column, DataTable } from "../core/DataTable";
import { Heading } from "../core/Heading";
import { useLongList } from "../core/requests/longLists";
import { keysOf, withThousands } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href } from "../core/route";
import { dayAndDate } from "../core/wording/dayAndDate";
import { Empty, Failed, Loading } from "../core/States";
import { flagNames, fullName, LONGEST_QUERY } from "./flags";

type Listed = Api["ListedMember"];

const isActive = ({ flags }: Listed) => !flags.includes("inactive") && !flags.includes("deceased");

const GROUPS = {
  active: { label: t("Active"), has: isActive },
  everybody: { label: t("Everybody"), has: () => true },
  members: { label: t("Members only"), has: ({ guest }: Listed) => !guest },
  guests: { label: t("Guests only"), has: ({ guest }: Listed) => guest },
  anonymous: { label: t("Anonymous"), has: ({ flags }: Listed) => flags.includes("anonymous") },
  inactive: { label: t("Inactive or deceased"), has: (each: Listed) => !isActive(each) },
};

const lastPlayed = ({ last_played }: Listed) => (last_played ? dayAndDate(last_played) : "");

const GRADE: Column<Listed> = {
  title: tContext("national grade", "Grade"),
  cell: ({ grade }) => localFigure(grade ?? ""),
  sortBy: ({ grade_percent }) => grade_percent,
  greatestFirst: true,
  wide: true,
};

const COLUMNS: Column<Listed>[] = [
  { title: t("Name"), cell: fullName, sortBy: (each) => `${each.surname} ${each.forename}` },
  {
    title: t("National number"),
    cell: ({ national_id }) => national_id,
    sortBy: ({ national_id }) => national_id,
    wide: true,
  },
  GRADE,
  {
    title: t("Last played"),
    cell: lastPlayed,
    sortBy: ({ last_played }) => last_played,
    greatestFirst: true,
    wide: true,
  },
  {
    title: t("Flags"),
    cell: (each) => <FlagBadges member={each} />,
    sortBy: (each) => flagNames(each).join(),
    wide: true,
  },
];

/** Returns the text that the list of members is searched for, which lasts while the page is open. */
export const useMemberQuery = () => useRemembered("search of members", "");

/** `open` is the id of the member who is shown beside the list, or "new". */
export function MemberList({ open }: { open?: string }) {
  const [typed, setTyped] = useMemberQuery();
  const [group, setGroup] = useRemembered<keyof typeof GROUPS>("group of members", "active");
  const q = typed.trim().slice(0, LONGEST_QUERY);
  const { value, problem, current, reload } = useLongList(apiUrl("/console/member-list", { q }));
  if (value?.length === 0 && current && !q) return <NoMembers isAdding={Boolean(open)} />;
  const matching = value ?? [];
  const inGroup = matching.filter(GROUPS[group].has);
  // Somebody who is looked for by name is found even if they have stopped coming.
  const found = q && group === "active" && !inGroup.length ? matching : inGroup;
  const leftOut = matching.length - found.length;
  const usesGrades = matching.some(({ grade }) => grade);
  const showEverybody = () => {
    setGroup("everybody");
    if (!leftOut) setTyped("");
  };
  const menu = (
    <>
      <a href={href("members", "import")}>{t("Import a list")}</a>
      <a href={apiUrl("/console/member-list/members.csv")} download>
        {t("Export as CSV")}
      </a>
      <a href={href("money", "balances")}>{t("Balances")}</a>
    </>
  );
  return (
    <>
      <Heading actions={<AddLink primary={!open} />} menu={menu}>
        {t("Members")}
      </Heading>
      <div class="filters">
        <Field
          label={t("Search by name or national number")}
          type="search"
          name="q"
          value={typed}
          onInput={setTyped}
        />
        <Select
          label={t("Show")}
          options={keysOf(GROUPS)}
          value={group}
          onChoose={setGroup}
          show={(each) => GROUPS[each].label}
        />
      </div>
      {!value && (problem ? <Failed problem={problem} retry={reload} /> : <Loading />)}
      <p class="quiet" role="status">
        {found.length > 0 && countInWords(found, group === "active" ? leftOut : 0)}
      </p>
      {found.length > 0 && (
        <DataTable
          label={t("Members")}
          rows={found}
          columns={COLUMNS.filter((each) => each !== GRADE || usesGrades)}
          rowKey={({ id }) => id}
          link={({ id }) => href("members", id)}
          current={open}
          summary={(each) => <Summary member={each} />}
        />
      )}
      {!found.length && current && (
        <Empty
          icon={SearchX}
          title={t("Nobody matches")}
          actions={<button onClick={showEverybody}>{t("Show everybody")}</button>}
        >
          {leftOut
            ? t("There are others, who are not in the group that is shown.")
            : t("Try the first few letters of a name, or a national number.")}
        </Empty>
      )}
    </>
  );
}

function countInWords(people: Listed[], inactive: number): string {
  const figure = (count: number) => ({ number: withThousands(count) });
  const guests = people.filter(({ guest }) => guest).length;
  const members = people.length - guests;
  const shown = listed([
    // Translators: {number} is the count, with its thousands marked.
    ...(members ? [tPlural("{number} member", "{number} members", members, figure(members))] : []),
    ...(guests ? [tPlural("{number} guest", "{number} guests", guests, figure(guests))] : []),
  ]);
  if (!inactive) return shown;
  return `${shown}. ${tPlural("{number} inactive person is not shown.", "{number} inactive people are not shown.", inactive, figure(inactive))}`;
}

function AddLink({ primary }: { primary: boolean }) {
  return (
    <a class={primary ? "button primary" : "button"} href={href("members", "new")}>
      {t("Add a member")}
    </a>
  );
}

function NoMembers({ isAdding }: { isAdding: boolean }) {
  const actions = (
    <>
      <a class={isAdding ? "button" : "button primary"} href={href("members", "import")}>
        {t("Import a list")}
      </a>
      <AddLink primary={false} />
    </>
  );
  return (
    <>
      <Heading>{t("Members")}</Heading>
      <Empty icon={Users} title={t("There are no members yet")} actions={actions}>
        {t(
          "Import the club’s list from a spreadsheet, Bridgewebs or KBS. Players can also add themselves at the table, as guests.",
        )}
      </Empty>
    </>
  );
}

function Summary({ member }: { member: Listed }) {
  const played = member.last_played
    ? t("Last played {date}", { date: lastPlayed(member) })
    : t("Has not played yet");
  return (
    <>
      {[member.national_id, played].filter(Boolean).join(" · ")} <FlagBadges member={member} />
    </>
  );
}

function FlagBadges({ member }: { member: Listed }) {
  return (
    <>
      {flagNames(member).map((name) => (
        <span key={name}>
          <span class="badge plain">{name}</span>{" "}
        </span>
      ))}
    </>
  );
}
