/** Shows how a tie is split: each test in turn, each contestant's figure, and which decided. */
import type { Api } from "../../shared/api";
import { labelled } from "../../shared/language/labels";
import { tContext, tPlural } from "../../shared/language/translate";
import { pairNames } from "../../shared/results/pairNames";
import "./ties.css";

type Tie = Api["TieView"];

export function tiedName(each: Api["TiedView"]): string {
  if (!each.names.some(Boolean)) return each.label;
  return each.label ? labelled(each.label, pairNames(each)) : pairNames(each);
}

export function nameIn(tie: Tie, id: string): string {
  const found = tie.contestants.find((each) => each.id === id);
  return found ? tiedName(found) : "";
}

function outcomeOf({ test, separates, figures, among }: Api["TieStepView"]): string {
  if (separates)
    return among.length > 2
      ? tContext("outcome of a test for splitting a tie", "Separates them")
      : tContext("outcome of a test for splitting a tie", "Decides it");
  if (test === "lot") return tContext("outcome of a test for splitting a tie", "Needed");
  return figures.length
    ? tContext("outcome of a test for splitting a tie", "Level")
    : tContext("outcome of a test for splitting a tie", "Does not apply");
}

export function TieWorking({ tie }: { tie: Tie }) {
  return (
    <ol class="tie-steps">
      {tie.steps.map((step, index) => (
        <li key={index} class="card">
          <div class="spread">
            <b>
              {index + 1}. {step.name}
            </b>
            <span class={step.separates ? "badge" : "whole quiet"}>{outcomeOf(step)}</span>
          </div>
          <p class="quiet">
            {step.among.length < tie.contestants.length &&
              tPlural(
                "For the {count} that is still level.",
                "For the {count} that are still level.",
                step.among.length,
              )}{" "}
            {step.remark}
          </p>
          {step.figures.length > 0 && (
            <table>
              <tbody>
                {step.figures.map(({ contestant, figure }) => (
                  <tr key={contestant}>
                    <td>{nameIn(tie, contestant)}</td>
                    <td class="number">
                      <b>{figure}</b>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </li>
      ))}
    </ol>
  );
}
