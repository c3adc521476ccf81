/** Lists rows in a table that sorts by any column, and draws only as many as are asked for. */
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/language/translate";
import { withThousands } from "./wording/phrases";
import { useRemembered } from "./remembered";
import { navigate } from "./route";
import { sortRows, type SortValue } from "./sorting";

const PAGE_SIZE = 100;

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** Without this, the column cannot be sorted. */
  sortBy?: (row: Row) => SortValue;
  /** The first tap puts the greatest first, as suits a date or a total. */
  greatestFirst?: boolean;
  /** It holds figures, which line up on the right. */
  number?: boolean;
  /** It is left out on a phone, and in a list beside a pane. */
  wide?: boolean;
  /** What goes under the column, in a row of totals. */
  total?: ComponentChildren;
}

interface Props<Row> {
  /** The table's name for a screen reader. Its order is remembered under this name. */
  label: string;
  /** The rows, in the order that they have until a column is chosen. */
  rows: Row[];
  /** The first column names the row. */
  columns: Column<Row>[];
  rowKey: (row: Row) => string | number;
  /** The address that a tap anywhere on the row opens. */
  link?: (row: Row) => string;
  /** The key of the row that is open beside the table. */
  current?: string | number;
  /** A line under the first cell, shown where the wide columns are left out. */
  summary?: (row: Row) => ComponentChildren;
  /** It draws every row at once. */
  everyRow?: boolean;
}

const classOf = <Row,>({ number, wide }: Column<Row>) =>
  `${number ? "number" : ""} ${wide ? "wide" : ""}`;

export function DataTable<Row>(props: Props<Row>) {
  const { label, rows, columns, rowKey } = props;
  const [order, setOrder] = useRemembered(`order of ${label}`, { title: "", descending: false });
  const [askedFor, setShown] = useState(PAGE_SIZE);
  const shown = props.everyRow ? Infinity : askedFor;
  useEffect(() => {
    const showAll = () => setShown(Infinity);
    addEventListener("beforeprint", showAll);
    return () => removeEventListener("beforeprint", showAll);
  }, []);
  const sortBy = columns.find(({ title }) => title === order.title)?.sortBy;
  const sorted = sortBy ? sortRows(rows, sortBy, order.descending) : rows;
  const columnHeading = (column: Column<Row>) => {
    const { title, greatestFirst = false } = column;
    const chosen = title === order.title;
    const Arrow = !chosen ? ChevronsUpDown : order.descending ? ArrowDown : ArrowUp;
    const sort = () => setOrder({ title, descending: chosen ? !order.descending : greatestFirst });
    const direction = order.descending ? "descending" : "ascending";
    return (
      <th
        key={title}
        scope="col"
        class={classOf(column)}
        aria-sort={chosen ? direction : undefined}
      >
        {column.sortBy ? (
          <button type="button" class="steps" onClick={sort}>
            {title}
            <Arrow />
          </button>
        ) : (
          title
        )}
      </th>
    );
  };
  return (
    <>
      <div class="data-table">
        <table aria-label={label}>
          <thead>
            <tr>{columns.map(columnHeading)}</tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map((row) => (
              <TableRow key={rowKey(row)} row={row} {...props} />
            ))}
          </tbody>
          {columns.some(({ total }) => total !== undefined) && (
            <tfoot>
              <tr>
                {columns.map((column) => (
                  <td key={column.title} class={classOf(column)}>
                    {column.total}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {rows.length > shown && (
        <div class="spread">
          <p class="quiet">
            {t("Showing {shown} of {total}", { shown, total: withThousands(rows.length) })}
          </p>
          <button type="button" onClick={() => setShown(2 * shown)}>
            {t("Show more")}
          </button>
        </div>
      )}
    </>
  );
}

function TableRow<Row>({
  row,
  columns,
  rowKey,
  link,
  current,
  summary,
}: Props<Row> & { row: Row }) {
  const [first, ...rest] = columns;
  const to = link?.(row);
  const isCurrent = current === rowKey(row);
  const open = ({ target }: MouseEvent) => {
    if (to && !(target as Element).closest("a, button, label, select")) navigate(to);
  };
  return (
    <tr class={`${to ? "linked" : ""} ${isCurrent ? "current" : ""}`} onClick={open}>
      <th scope="row">
        {to ? (
          <a href={to} aria-current={isCurrent ? "page" : undefined}>
            {first?.cell(row)}
          </a>
        ) : (
          first?.cell(row)
        )}
        {summary && <div class="row-summary">{summary(row)}</div>}
      </th>
      {rest.map((column) => (
        <td key={column.title} class={classOf(column)}>
          {column.cell(row)}
        </td>
      ))}
    </tr>
  );
}
