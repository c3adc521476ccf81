/** Lists and filters every movement in the library, and leads to the screens for one of them. */
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../../shared/api";
import { plural } from "../../../shared/words";
import { Select } from "../../core/Controls";
import { Heading } from "../../core/Heading";
import { Fetch } from "../../core/live";
import { keysOf, range, ROOM_SIZES, tablesInWords } from "../../core/phrases";
import { href, type Route } from "../../core/route";
import { ORIGINS } from "./chosenMovement";
import { MovementEditor } from "./MovementEditor";
import { MovementImport } from "./MovementImport";
import { OneMovement } from "./OneMovement";
import { OwnContestMovements } from "./OwnContestMovements";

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
const PAGE_SIZE = 30;

interface Filter {
  tables?: number;
  rounds?: number;
  winners?: number;
  kind?: keyof typeof KINDS;
  origin?: Api["MovementOrigin"];
}

/**
 * The filter outlives the screen, so that coming back from a movement finds the list as it was
 * left.
 */
let lastFilter: Filter = {};

export function Library({ route: [first, second, third] }: { route: Route }) {
  if (first === "import") return <MovementImport />;
  if (first === "cards")
    return <MovementEditor key={second} from={second} inPlace={third === "edit"} />;
  return first && first !== "own" ? (
    <OneMovement key={first} named={first} />
  ) : (
    <MovementList own={first === "own"} />
  );
}

function MovementList({ own }: { own: boolean }) {
  const [filter, setFilter] = useState<Filter>(own ? { kind: "other" } : lastFilter);
  const [mostListed, setMostListed] = useState(PAGE_SIZE);
  function filterSelect<Name extends keyof Filter>(
    label: string,
    name: Name,
    options: NonNullable<Filter[Name]>[],
    show: (option: NonNullable<Filter[Name]>) => string = String,
  ) {
    const choose = (value: Filter[Name] | undefined) => {
      setFilter((lastFilter = { ...filter, [name]: value }));
      setMostListed(PAGE_SIZE);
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
      <OwnContestMovements />
      <div class="filters">
        {filterSelect("Tables", "tables", ROOM_SIZES, tablesInWords)}
        {filterSelect("Rounds", "rounds", range(2, 40))}
        {filterSelect("Winners", "winners", [1, 2])}
        {filterSelect("Kind", "kind", keysOf(KINDS), (each) => KINDS[each])}
        {filterSelect("Origin", "origin", keysOf(ORIGINS), (each) => ORIGINS[each])}
      </div>
      <Fetch url={apiUrl("/console/movements", query)}>
        {(found) => (
          <>
            <p class="quiet" role="status">
              {found.length ? plural(found.length, "movement") : "No movement matches."}
            </p>
            {found.length > 0 && (
              <div class="list">
                {found.slice(0, mostListed).map((each) => (
                  <MovementLink key={each.movement.key} entry={each} />
                ))}
              </div>
            )}
            {found.length > mostListed && (
              <button onClick={() => setMostListed(mostListed + 3 * PAGE_SIZE)}>Show more</button>
            )}
          </>
        )}
      </Fetch>
    </div>
  );
}

function MovementLink({ entry: { movement, favourite } }: { entry: Api["LibraryEntry"] }) {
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
