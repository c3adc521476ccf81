/** A sortable table of amounts, with their totals at its foot. */
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { type Column, DataTable } from "../core/DataTable";
import { withThousands } from "../core/wording/phrases";
import { sumOf, type WriteMoney } from "./amounts";

export interface FigureColumn<Row> {
  heading: string;
  /** Null is a figure that is not known. */
  figure: (row: Row) => number | null;
  isCount?: boolean;
  /** A column that is usually all noughts is left out when it is. */
  isRare?: boolean;
  /** It stays on a phone, where the other figures go under the first cell. */
  isMain?: boolean;
}

/** Returns the columns for debts and for overpayments, so that no total sets one against the other. */
export const unpaidColumns = <Row extends { unpaid: number }>(
  heading: string,
  isMain = false,
): FigureColumn<Row>[] => [
  { heading, figure: (each) => Math.max(each.unpaid, 0), isMain },
  { heading: t("Paid too much"), figure: (each) => Math.max(-each.unpaid, 0), isRare: true },
];

interface Props<Row> {
  label: string;
  rows: Row[];
  rowKey: (row: Row) => string;
  first: Column<Row>;
  columns: FigureColumn<Row>[];
  money: WriteMoney;
  link?: (row: Row) => string;
  current?: string;
  everyRow?: boolean;
}

export function FiguresTable<Row>({ first, columns, money, ...table }: Props<Row>) {
  const { rows } = table;
  const shown = columns.filter(({ isRare, figure }) => !isRare || rows.some(figure));
  const write = ({ isCount }: FigureColumn<Row>, figure: number | null) =>
    figure === null ? t("Not set") : isCount ? withThousands(figure) : money(figure);
  const totalOf = (column: FigureColumn<Row>) => sumOf(rows, (row) => column.figure(row) ?? 0);
  const lesserFigures = (figureIn: (column: FigureColumn<Row>) => number | null) =>
    shown
      .map((column) => ({ column, figure: figureIn(column) }))
      .filter(({ column, figure }) => !column.isMain && figure !== 0)
      .map(({ column, figure }) => labelled(column.heading, write(column, figure)))
      .join(" · ");
  const total = (
    <>
      {t("Total")}
      <div class="row-summary">{lesserFigures(totalOf)}</div>
    </>
  );
  const figures = shown.map((column): Column<Row> => ({
    title: column.heading,
    cell: (row) => write(column, column.figure(row)),
    sortBy: column.figure,
    total: write(column, totalOf(column)),
    greatestFirst: true,
    number: true,
    wide: !column.isMain,
  }));
  return (
    <div class="figures-table stack">
      <DataTable
        {...table}
        columns={[{ ...first, total }, ...figures]}
        summary={(row) => lesserFigures((column) => column.figure(row))}
      />
    </div>
  );
}
