/** Asks about the rows of a member list that seem to be people who were erased. */
import type { Api } from "../../shared/api";
import { Choice } from "../core/Controls";
import { fullName } from "./flags";
import { Subheading } from "../core/Heading";

const WORDS = {
  erased: "Stays erased: leave this row out",
  rejoined: "Has rejoined: name their earlier results again",
  different: "Is somebody else",
};

type Answer = keyof typeof WORDS;
export type ErasedAnswers = Record<number, Answer>;

export const rowsAnswered = (answers: ErasedAnswers, wanted: Answer) =>
  Object.keys(answers)
    .map(Number)
    .filter((row) => answers[row] === wanted);

interface Props {
  rows: Api["ErasedRow"][];
  answers: ErasedAnswers;
  onAnswer: (answers: ErasedAnswers) => void;
}

export function ErasedRows({ rows, answers, onAnswer }: Props) {
  if (!rows.length) return null;
  return (
    <>
      <Subheading>People who were erased</Subheading>
      <p>Please take anybody who stays erased out of your own list too.</p>
      {rows.map((each) => (
        <Choice<Answer>
          key={each.row}
          label={`${fullName(each)}, in row ${each.row}. ${each.remarks.join(". ")}.`}
          look="cards"
          options={each.is_sure ? ["erased", "rejoined"] : ["erased", "rejoined", "different"]}
          value={answers[each.row] ?? "erased"}
          onChoose={(answer) => onAnswer({ ...answers, [each.row]: answer })}
          show={(answer) => WORDS[answer]}
        />
      ))}
    </>
  );
}
