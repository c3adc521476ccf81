/**
 * Lets a club type in its own movement from its table cards, which are checked as they are typed.
 */
import { useEffect, useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../../shared/api";
import { Field, Form } from "../../../shared/Form";
import { labelled } from "../../../shared/language/labels";
import { t, tPlural } from "../../../shared/language/translate";
import { useAttempt } from "../../../shared/requests";
import { words } from "../../../shared/words";
import { Choice, Select } from "../../core/Controls";
import { Heading, Subheading } from "../../core/Heading";
import { Fetch, useSaved } from "../../core/live";
import { FEWEST_TABLES, MOST_TABLES, range } from "../../core/wording/phrases";
import { navigate, href } from "../../core/route";
import { Why } from "../../core/Why";
import {
  type TypedCards,
  withPatternContinued,
  cardDrafts,
  hasTwoRounds,
  NEW_CARDS,
  resized,
  withText,
} from "./typedCards";
import { BulletList } from "./MovementDescription";

type Checked = Api["CardsChecked"];

const COLUMNS = [words.sideShort.NS, words.sideShort.EW, t("Boards")];
const DEBOUNCE_MS = 350;
const FAULTS_SHOWN = 5;

export function MovementEditor({ from, inPlace }: { from?: string; inPlace: boolean }) {
  if (!from) return <CardsForm start={NEW_CARDS} draft="new" />;
  return (
    <Fetch url={apiUrl("/console/movements/cards", { key: from })}>
      {(cards) => (
        <CardsForm
          start={{ ...cards, in_place_of: inPlace ? from : null }}
          draft={`${from}/${inPlace}`}
        />
      )}
    </Fetch>
  );
}

function useCardsCheck(cards: TypedCards): Checked | undefined {
  const [checked, setChecked] = useState<Checked>();
  useEffect(() => {
    let current = true;
    const check = () =>
      post("/console/movements/cards/check", cards).then(
        (found) => current && setChecked(found),
        () => current && setChecked(undefined), // Saving will say what is wrong.
      );
    const timer = setTimeout(check, DEBOUNCE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [cards]);
  return checked;
}

function CardsForm({ start, draft }: { start: TypedCards; draft: string }) {
  const saved = useSaved();
  // What was typed beyond the size now chosen is kept, in case the size was changed by mistake.
  const [cards, setCards] = useState(() => cardDrafts.load(draft) ?? start);
  const [largest, setLargest] = useState(cards);
  const [wanted, setTable] = useState(1);
  const checked = useCardsCheck(cards);
  const [tables, rounds] = [cards.tables.length, cards.tables[0]?.length ?? 0];
  const table = Math.min(wanted, tables);
  const change = (next: TypedCards) => {
    setCards(next);
    cardDrafts.keep(draft, next);
  };
  const resize = (newTables: number, newRounds: number) => {
    const all = resized(largest, MOST_TABLES + 20, 60);
    all.tables = all.tables.map((card, at) => card.map((cell, r) => cards.tables[at]?.[r] ?? cell));
    setLargest(all);
    change(resized({ ...cards, tables: all.tables }, newTables, newRounds));
  };
  const submit = async () => {
    const { id } = await post("/console/movements/cards", cards);
    cardDrafts.keep(draft);
    navigate(href("movements", id));
    saved({ text: t("The movement is in the club’s library.") });
  };
  const faults = checked?.faults ?? [];
  const buttons = (
    <>
      <button class="primary">{t("Save the movement")}</button>
      <button type="button" disabled={table === tables} onClick={() => setTable(table + 1)}>
        {t("Next table")}
      </button>
    </>
  );
  return (
    <div class="stack">
      <Heading back={[href("movements"), t("Movements")]}>{t("Copy in your cards")}</Heading>
      <Form attempt={useAttempt()} submit={submit} buttons={buttons}>
        <div class="columns even halves">
          <div class="card stack">
            <Field
              label={t("Name")}
              name="name"
              value={cards.name}
              onInput={(name) => change({ ...cards, name })}
            />
            <div class="three-fields">
              <Select
                label={t("Tables")}
                options={range(FEWEST_TABLES, Math.max(tables, MOST_TABLES))}
                value={tables}
                onChoose={(n) => resize(n, rounds)}
              />
              <Select
                label={t("Rounds")}
                options={range(2, Math.max(rounds, 30))}
                value={rounds}
                onChoose={(n) => resize(tables, n)}
              />
              <Select
                label={t("Boards a round")}
                options={range(1, 12)}
                value={cards.boards_per_round}
                onChoose={(boards_per_round) => change({ ...cards, boards_per_round })}
              />
            </div>
            <Choice
              label={t("The card for table")}
              look="keys"
              options={range(1, tables)}
              value={table}
              onChoose={setTable}
              show={(each) => `${each}${faults.some((fault) => fault.table === each) ? " !" : ""}`}
            />
          </div>
          <section class="card stack">
            <Subheading>{t("Table {table}", { table })}</Subheading>
            <Why question={t("What do I type?")} manual="movements.html#your-own-movements">
              <p>
                {t(
                  "The first board of a round is enough. Type 0 where there is no pair, or no boards.",
                )}
              </p>
            </Why>
            <TableCardFields cards={cards} table={table} faults={faults} change={change} />
            {hasTwoRounds(cards) && Boolean(checked?.blanks) && (
              <button type="button" onClick={() => change(withPatternContinued(cards))}>
                {t("Carry the pattern on")}
              </button>
            )}
            {checked && (
              <CheckSummary checked={checked} table={table} canCarry={hasTwoRounds(cards)} />
            )}
          </section>
        </div>
      </Form>
    </div>
  );
}

interface CardProps {
  cards: TypedCards;
  table: number;
  faults: Api["CardFault"][];
  change: (cards: TypedCards) => void;
}

function TableCardFields({ cards, table, faults, change }: CardProps) {
  return (
    <table class="typed-card">
      <thead>
        <tr>
          <th>{t("Round")}</th>
          {COLUMNS.map((each) => (
            <th key={each} class="whole">
              {each}
            </th>
          ))}
        </tr>
      </thead>
      {cards.tables[table - 1]?.map((cell, index) => {
        const wrong = faults.filter((each) => each.table === table && each.round === index + 1);
        return (
          <tbody key={index} class={wrong.length ? "wrong" : ""}>
            <tr>
              <th>{index + 1}</th>
              {cell.map((text, column) => (
                <td key={column} class="field">
                  <input
                    aria-label={`${t("Round {round}", { round: index + 1 })} ${COLUMNS[column]}`}
                    inputMode="numeric"
                    autocomplete="off"
                    maxLength={12}
                    value={text}
                    onKeyDown={nextOnEnter}
                    onInput={(event) =>
                      change(withText(cards, table - 1, index, column, event.currentTarget.value))
                    }
                  />
                </td>
              ))}
            </tr>
            {wrong.length > 0 && (
              <tr>
                <td colSpan={4} class="fault">
                  {wrong.map((each) => each.text).join(" ")}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

function nextOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const boxes = Array.from(document.querySelectorAll<HTMLElement>(".typed-card input"));
  boxes[boxes.indexOf(event.currentTarget as HTMLElement) + 1]?.focus();
}

function CheckSummary({
  checked,
  table,
  canCarry,
}: {
  checked: Checked;
  table: number;
  canCarry: boolean;
}) {
  const { faults, blanks, notes } = checked;
  const elsewhere = faults
    .filter((each) => each.table !== table)
    .map(({ table, round, text }) => {
      const place =
        table && round
          ? t("Table {table}, round {round}", { table, round })
          : table
            ? t("Table {table}", { table })
            : round && t("Round {round}", { round });
      return place ? labelled(place, text) : text;
    });
  return (
    <div role="status" class={`notice ${faults.length ? "bad" : blanks ? "" : "good"}`}>
      <b>
        {faults.length
          ? tPlural("{count} fault to put right.", "{count} faults to put right.", faults.length)
          : blanks
            ? // Translators: The count is of empty lines on the movement cards.
              tPlural(
                "No faults so far, with {count} still to fill.",
                "No faults so far, with {count} still to fill.",
                blanks,
              )
            : t("The movement is sound.")}
      </b>
      {blanks > 0 &&
        !canCarry &&
        ` ${t("If each move is the same, two rounds of every table are enough.")}`}
      <BulletList notes={faults.length ? elsewhere.slice(0, FAULTS_SHOWN) : notes} />
    </div>
  );
}
