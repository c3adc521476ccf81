/** Lists and filters every movement in the library, and leads to the screens for one of them. */
import { Plus, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../../shared/api";
import { Field } from "../../../shared/Form";
import { t, tContext, tPlural } from "../../../shared/language/translate";
import { Select } from "../../core/Controls";
import { type Column, DataTable } from "../../core/DataTable";
import { Fetch } from "../../core/live";
import { nameMatches } from "../../core/wording/nameMatches";
import { keysOf, range, ROOM_SIZES, tablesInWords } from "../../core/wording/phrases";
import { useRemembered } from "../../core/remembered";
import { href, type Route } from "../../core/route";
import { Empty } from "../../core/States";
import { ListScreen } from "../ListScreen";
import { ORIGINS } from "./chosenMovement";
import { MovementEditor } from "./MovementEditor";
import { MovementImport } from "./MovementImport";
import { OneMovement } from "./OneMovement";
import { OwnContestMovements } from "./OwnContestMovements";

const KINDS: Record<Api["Family"] | "rover", string> = {
  mitchell: t("Mitchell"),
  skip: t("Skip Mitchell"),
  relay: t("Share and relay"),
  hesitation: tContext("kind of movement", "Hesitation"),
  double_hesitation: t("Double Hesitation"),
  web: tContext("kind of movement", "Web"),
  bowman: t("Bowman"),
  appendix: tContext("kind of movement", "Appendix"),
  double_weave: t("Double Weave"),
  blackpool: t("Blackpool"),
  full_howell: t("Full Howell"),
  short_howell: t("Three-quarter Howell"),
  // Translators: A rover is an extra pair, which takes a different pair's place in each round.
  rover: t("With a rover"),
  // Translators: A kind of movement: one that the club has typed in or imported.
  other: t("The club’s own"),
};

interface Filter {
  name?: string;
  tables?: number;
  rounds?: number;
  winners?: number;
  kind?: keyof typeof KINDS;
  origin?: Api["MovementOrigin"];
}

type Entry = Api["LibraryEntry"];

const numberColumn = (title: string, name: "rounds" | "winners"): Column<Entry> => ({
  title,
  cell: ({ movement }) => movement[name],
  sortBy: ({ movement }) => movement[name],
  number: true,
  wide: true,
});

const COLUMNS: Column<Entry>[] = [
  {
    title: t("Movement"),
    cell: ({ movement, favourite }) => (
      <>
        {movement.name} {favourite && <span class="badge">{t("Favourite")}</span>}
      </>
    ),
    sortBy: ({ movement }) => movement.name,
  },
  {
    title: t("Origin"),
    cell: ({ movement }) => ORIGINS[movement.origin],
    sortBy: ({ movement }) => ORIGINS[movement.origin],
    wide: true,
  },
  {
    title: t("Tables"),
    cell: ({ movement }) => String(movement.tables).replace(".5", "½"),
    sortBy: ({ movement }) => movement.tables,
    number: true,
  },
  numberColumn(t("Rounds"), "rounds"),
  numberColumn(tContext("one ranking or two", "Winners"), "winners"),
];

function summary({ movement: { rounds, winners, origin } }: Entry): string {
  const size = [
    tPlural("{count} round", "{count} rounds", rounds),
    tPlural("{count} winner", "{count} winners", winners),
  ].join(", ");
  return origin === "standard" ? size : `${size} · ${ORIGINS[origin]}`;
}

export function Library({ route: [first, second, third] }: { route: Route }) {
  if (first === "import") return <MovementImport />;
  if (first === "cards")
    return <MovementEditor key={second} from={second} inPlace={third === "edit"} />;
  return first && first !== "own" ? (
    <OneMovement key={first} named={first} />
  ) : (
    <MovementList key={first} own={first === "own"} />
  );
}

function MovementList({ own }: { own: boolean }) {
  // The link to the club's own movements always begins with them, whatever was chosen before.
  const usualFilter = useRemembered<Filter>("filter of movements", {});
  const ownFilter = useState<Filter>({ kind: "other" });
  const [filter, setFilter] = own ? ownFilter : usualFilter;
  function filterSelect<Name extends keyof Filter>(
    label: string,
    name: Name,
    options: NonNullable<Filter[Name]>[],
    show: (option: NonNullable<Filter[Name]>) => string = String,
  ) {
    return (
      <Select
        label={label}
        options={[undefined, ...options]}
        value={filter[name]}
        onChoose={(value) => setFilter({ ...filter, [name]: value })}
        show={(each) => (each ? show(each) : tContext("no preference", "Any"))}
      />
    );
  }
  const { kind, name = "", ...rest } = filter;
  const query = { ...rest, ...(kind === "rover" ? { rover: true } : { family: kind }) };
  const isNamed = ({ movement }: Entry) => nameMatches(movement.name, name);
  const actions = (
    <>
      <a class="button primary" href={href("movements", "cards")}>
        {/* Translators: The cards are the club's printed movement cards, which lie on the tables. */}
        <Plus /> {t("Copy in your cards")}
      </a>
      <a class="button" href={href("movements", "import")}>
        {t("Import a file")}
      </a>
    </>
  );
  const showAll = <button onClick={() => setFilter({})}>{t("Show them all")}</button>;
  return (
    <ListScreen title={t("Movements")} actions={actions}>
      <OwnContestMovements />
      <div class="filters movement-filters">
        <Field
          label={t("Name")}
          type="search"
          name="name"
          value={name}
          onInput={(typed) => setFilter({ ...filter, name: typed })}
        />
        {filterSelect(t("Tables"), "tables", ROOM_SIZES, tablesInWords)}
        {filterSelect(t("Rounds"), "rounds", range(2, 40))}
        {filterSelect(tContext("one ranking or two", "Winners"), "winners", [1, 2])}
        {filterSelect(t("Kind"), "kind", keysOf(KINDS), (each) => KINDS[each])}
        {filterSelect(t("Origin"), "origin", keysOf(ORIGINS), (each) => ORIGINS[each])}
      </div>
      <Fetch url={apiUrl("/console/movements", query)}>
        {(all) => {
          const found = all.filter(isNamed);
          return found.length ? (
            <>
              <p class="quiet" role="status">
                {tPlural("{count} movement", "{count} movements", found.length)}
              </p>
              <DataTable
                label={t("Movements")}
                rows={found}
                columns={COLUMNS}
                rowKey={({ movement }) => movement.key}
                link={({ movement }) => href("movements", movement.key)}
                summary={summary}
              />
            </>
          ) : (
            <Empty icon={SearchX} title={t("No movement for pairs matches")} actions={showAll} />
          );
        }}
      </Fetch>
    </ListScreen>
  );
}
