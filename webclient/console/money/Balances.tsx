/** Lists everybody's prepaid balance and debts, beside the account of the person who is chosen. */
import { Search, Wallet } from "lucide-preact";
import { type Api, apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { Subheading } from "../core/Heading";
import { Fetch, useLive } from "../core/live";
import { nameMatches } from "../core/wording/nameMatches";
import { Panes, useRoomForPanes } from "../core/Panes";
import { keysOf } from "../core/wording/phrases";
import { useRemembered } from "../core/remembered";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { fullName } from "../members/flags";
import { Account } from "./Account";
import { moneyIn } from "./amounts";
import { FiguresTable, unpaidColumns } from "./FiguresTable";
import { MoneyHeading } from "./MoneyHeading";

type Balance = Api["PersonBalance"];

const MOST_FOUND = 8;
const FILTERS = {
  all: { name: t("Everybody"), lists: () => true },
  unpaid: { name: t("Those who owe"), lists: (each: Balance) => each.unpaid > 0 },
  prepaid: {
    name: t("Those in credit"),
    lists: (each: Balance) => each.prepaid > 0 || each.unpaid < 0,
  },
};

const accountLink = (person: string) => href("money", "balances", person);

export function Balances({ person }: { person?: string }) {
  const showsList = useRoomForPanes() || !person;
  return (
    <div class="stack balances">
      {showsList && <MoneyHeading page="balances" />}
      <Panes list={<BalanceList current={person} />}>
        {person && (
          <Account
            id={person}
            back={showsList ? undefined : [href("money", "balances"), t("Balances")]}
          />
        )}
      </Panes>
    </div>
  );
}

function BalanceList({ current }: { current?: string }) {
  const [typed, setTyped] = useRemembered("balances search", "");
  const [filter, setFilter] = useRemembered<keyof typeof FILTERS>("balances filter", "all");
  const query = typed.trim();
  const table = ({ currency, people }: Api["BalanceList"]) => {
    const rows = people.filter(
      (each) => FILTERS[filter].lists(each) && nameMatches(each.name, query),
    );
    if (!people.length && !query) {
      return (
        <Empty icon={Wallet} title={t("Nobody has anything prepaid or unpaid")}>
          {t(
            "A member can pay for several sessions ahead, and use that at the door. Find them above to top up their balance.",
          )}
        </Empty>
      );
    }
    return (
      <>
        {rows.length > 0 && (
          <FiguresTable<Balance>
            label={t("Balances")}
            rows={rows}
            rowKey={({ person }) => person}
            link={({ person }) => accountLink(person)}
            current={current}
            money={moneyIn(currency)}
            first={{ title: t("Name"), cell: ({ name }) => name, sortBy: ({ name }) => name }}
            columns={[
              { heading: t("Prepaid"), figure: (each) => each.prepaid, isMain: true },
              ...unpaidColumns(t("Unpaid"), true),
            ]}
          />
        )}
        {query ? (
          <OtherPeople query={query} listed={rows.map(({ person }) => person)} />
        ) : (
          !rows.length && <Empty icon={Search} title={t("Nobody matches")} />
        )}
      </>
    );
  };
  return (
    <>
      <div class="filters">
        <Field
          label={t("Find anybody, to top up or settle")}
          type="search"
          name="q"
          value={typed}
          onInput={setTyped}
        />
        <Select
          label={t("Show")}
          options={keysOf(FILTERS)}
          value={filter}
          onChoose={setFilter}
          show={(each) => FILTERS[each].name}
        />
      </div>
      <Fetch url={apiUrl("/console/money/balances")}>{table}</Fetch>
    </>
  );
}

/** Lists the people who match the search, and are not in the table. */
function OtherPeople({ query, listed }: { query: string; listed: string[] }) {
  const { value } = useLive(apiUrl("/console/members", { q: query.slice(0, 100) }));
  const others = value?.filter(({ id }) => !listed.includes(id)).slice(0, MOST_FOUND);
  if (!others) return null;
  if (!others.length)
    return listed.length ? null : <Empty icon={Search} title={t("Nobody matches")} />;
  return (
    <div class="list">
      <Subheading>{t("From the member list")}</Subheading>
      {others.map((each) => (
        <a key={each.id} href={accountLink(each.id)}>
          <b>{fullName(each)}</b>
          <span class="quiet">{each.national_id}</span>
        </a>
      ))}
    </div>
  );
}
