/** The questions that several mishaps ask. */
import { Check, Choice, Select } from "../../core/Controls";
import type { Play } from "../ResultLine";
import { pairInFull, type Props } from "../../sessions/currentSession";

export interface TableProps extends Props {
  at: { round: number; table: number };
  /** Never empty. */
  plays: Play[];
  board?: number;
}

export const boardsOf = (plays: Play[]) => [...new Set(plays.map((each) => each.board))];

interface Asking<T> {
  label: string;
  value: T;
  set: (value: T) => void;
}

export function OneBoard(props: Asking<number | undefined> & { boards: number[] }) {
  const { label, boards, value, set } = props;
  return <Choice label={label} look="keys" options={boards} value={value} onChoose={set} />;
}

export function SomeBoards({ label, boards, value, set }: Asking<number[]> & { boards: number[] }) {
  return (
    <fieldset>
      <legend>{label}</legend>
      {boards.map((board) => (
        <Check
          key={board}
          label={`Board ${board}`}
          on={value.includes(board)}
          onChange={(on) => set(boards.filter((b) => (b === board ? on : value.includes(b))))}
        />
      ))}
    </fieldset>
  );
}

export function OnePair({ session, label, value, set }: Props & Asking<string | undefined>) {
  const pairs = session.pairs.map((each) => each.id);
  return (
    <Select
      label={label}
      options={value ? pairs : [undefined, ...pairs]}
      value={value}
      onChoose={set}
      show={(id) => (id ? pairInFull(session, id) : "Choose a pair")}
    />
  );
}
