/** Browsing every movement. */
import { useState } from "preact/hooks";
import { type Api, withQuery } from "../../../shared/api";
import { plural } from "../../../shared/words";
import { Heading, Select } from "../../core/Controls";
import { Fetch } from "../../core/live";
import { keysOf, range, SIZES, tablesInWords } from "../../core/phrases";
import { href, type Route } from "../../core/route";
import { LIBRARY, ORIGINS } from "./chosenMovement";
import { Editor } from "./MovementEditor";
import { Import } from "./MovementImport";
import { OneMovement } from "./OneMovement";
import { OwnRotas } from "./OwnContestMovements";

const KINDS: Record<Api["Family"] | "rover", string> = {
  mitchell: "Mitchell",
  skip: "Skip Mitchell",
  relay: "Share and relay",
  hesitation: "Hesitation",
  double_hesitation: "Double Hesitation",
  web: "Web",
  bowman: "Bowman",
  appendix: "Appendix",
  double_weave: "Double Weave",
  blackpool: "Blackpool",
  full_howell: "Full Howell",
  short_howell: "Three-quarter Howell",
  rover: "With a rover",
  other: "The club’s own",
};
const PAGE = 30;

interface Filter {
  tables?: number;
  rounds?: number;
  winners?: number;
  kind?: keyof typeof KINDS;
  origin?: Api["Origin"];
}

/** Outlives the screen, so that coming back from a movement finds the list as it was left. */
let lastFilter: Filter = {};

export function Movements({ route: [first, second, third] }: { route: Route }) {
  if (first === "import") return <Import />;
  if (first === "cards") return <Editor key={second} from={second} inPlace={third === "edit"} />;
  return first && first !== "own" ? (
    <OneMovement key={first} named={first} />
  ) : (
    <Library own={first === "own"} />
  );
}

function Library({ own }: { own: boolean }) {
  const [filter, setFilter] = useState<Filter>(own ? { kind: "other" } : lastFilter);
  const [shown, setShown] = useState(PAGE);
  function by<Name extends keyof Filter>(
    label: string,
    name: Name,
    options: NonNullable<Filter[Name]>[],
    show: (option: NonNullable<Filter[Name]>) => string = String,
  ) {
    const choose = (value: Filter[Name] | undefined) => {
      setFilter((lastFilter = { ...filter, [name]: value }));
      setShown(PAGE);
    };
    return (
      <Select
        label={label}
        options={[undefined, ...options]}
        value={filter[name]}
        onChoose={choose}
        show={(each) => (each ? show(each) : "Any")}
      />
    );
  }
  const { kind, ...rest } = filter;
  const query = { ...rest, ...(kind === "rover" ? { rover: true } : { family: kind }) };
  return (
    <div class="medium stack">
      <Heading back={[href("sessions"), "Sessions"]}>Movements</Heading>
      <div class="buttons">
        <a class="button" href={href("movements", "import")}>
          Import a file
        </a>
        <a class="button" href={href("movements", "cards")}>
          Copy in your cards
        </a>
      </div>
      <OwnRotas />
      <div class="filters">
        {by("Tables", "tables", SIZES, tablesInWords)}
        {by("Rounds", "rounds", range(2, 40))}
        {by("Winners", "winners", [1, 2])}
        {by("Kind", "kind", keysOf(KINDS), (each) => KINDS[each])}
        {by("Origin", "origin", keysOf(ORIGINS), (each) => ORIGINS[each])}
      </div>
      <Fetch<Api["LibraryEntry"][]> path={withQuery(LIBRARY, query)}>
        {(found) => (
          <>
            <p class="quiet" role="status">
              {found.length ? plural(found.length, "movement") : "No movement matches."}
            </p>
            {found.length > 0 && (
              <div class="list">
                {found.slice(0, shown).map((each) => (
                  <Line key={each.movement.key} entry={each} />
                ))}
              </div>
            )}
            {found.length > shown && (
              <button onClick={() => setShown(shown + 3 * PAGE)}>Show more</button>
            )}
          </>
        )}
      </Fetch>
    </div>
  );
}

function Line({ entry: { movement, favourite } }: { entry: Api["LibraryEntry"] }) {
  const { key, name, tables, rounds, winners, origin } = movement;
  return (
    <a href={href("movements", key)}>
      <span>
        <b>
          {name} {favourite && <span class="badge">Favourite</span>}
        </b>
        <span class="quiet">
          {tablesInWords(tables)}, {rounds} rounds, {plural(winners, "winner")}
          {origin !== "standard" && ` · ${ORIGINS[origin]}`}
        </span>
      </span>
    </a>
  );
}
