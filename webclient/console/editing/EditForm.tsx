/**
 * A form that edits a stored thing. It sends back the version that it was opened with, so the server
 * saves only what was changed here. If somebody else changed the same field, it asks which to keep.
 */
import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import { asProblem } from "../../shared/api";
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { choiceFor, type Conflict, Conflicts } from "./Conflicts";
import type { AnyFieldWords } from "./fieldWords";

interface Versioned {
  version?: string | null;
}

/** What the person has decided about any conflicts. */
export interface ConflictChoices {
  /**
   * Adds the choices to a value's version. Every value that the form sends must go through this.
   */
  addedTo: <T extends Versioned>(value: T) => T;
  /** Whether the person chose to keep the other person's value of this field. */
  keptStored: (field: string) => boolean;
}

interface Props {
  words: AnyFieldWords;
  submit: (choices: ConflictChoices) => Promise<unknown>;
  buttons: ComponentChildren;
  minor?: boolean;
  children?: ComponentChildren;
}

const NO_CONFLICTS = { conflicts: [] as Conflict[], chosen: [] as string[], reminders: 0 };

export function EditForm({ words, submit, buttons, minor, children }: Props) {
  const [state, setState] = useState(NO_CONFLICTS);
  const { conflicts, chosen, reminders } = state;
  const choices: ConflictChoices = {
    addedTo: (value) => ({ ...value, version: value.version && value.version + chosen.join("") }),
    keptStored: (field) =>
      conflicts.some((each) => each.path.includes(field) && chosen.includes(each.keep_stored)),
  };
  const save = async () => {
    if (conflicts.some((each) => !choiceFor(each, chosen))) {
      return setState({ ...state, reminders: reminders + 1 });
    }
    try {
      await submit(choices);
      setState(NO_CONFLICTS);
    } catch (error) {
      const found = asProblem(error).conflicts;
      if (!found.length) throw error;
      const settled = conflicts.filter((old) => !found.some((each) => isSameField(each, old)));
      setState({ conflicts: [...settled, ...found], chosen, reminders: 0 });
    }
  };
  const choose = ({ keep_sent, keep_stored }: Conflict, choice: string) => {
    const others = chosen.filter((each) => each !== keep_sent && each !== keep_stored);
    setState({ ...state, chosen: [...others, choice] });
  };
  // After more typing the values that were compared may be out of date, so the next save asks again.
  const forget = useCallback(() => setState(NO_CONFLICTS), []);
  return (
    <Form attempt={useAttempt()} submit={save} buttons={buttons} minor={minor}>
      {children}
      {conflicts.length > 0 && (
        <Conflicts {...state} words={words} onChoose={choose} onEdited={forget} />
      )}
    </Form>
  );
}

const isSameField = (one: Conflict, other: Conflict) => one.path.join() === other.path.join();
