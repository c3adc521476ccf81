/** The console's form controls. All are native elements, so they work from the keyboard. */
import type { ComponentChildren } from "preact";
import { useContext, useId } from "preact/hooks";
import { ProblemContext, ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { useForgetDraft } from "./drafts";
import { keysOf } from "./wording/phrases";

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  onChoose: (value: T) => void;
  show?: (option: T) => ComponentChildren;
  look?: "keys" | "words" | "long" | "cards";
  /** A `Problem` about this field is shown here. */
  name?: string;
}

/** Returns the form's error message, if it is about the field with this name. */
function useFault(name?: string) {
  const problem = useContext(ProblemContext);
  if (!name || problem?.field !== name) return null;
  return (
    <p class="fault" role="alert">
      {problem.message}
    </p>
  );
}

/** A group of radio buttons, for options of any type. */
export function Choice<T>({ label, options, value, onChoose, show, look, name }: ChoiceProps<T>) {
  const group = useId();
  const fault = useFault(name);
  return (
    <fieldset>
      <legend>{label}</legend>
      {fault}
      <div class={`choice ${look ?? "words"}`}>
        {options.map((option, index) => (
          <label key={index}>
            <input
              type="radio"
              name={group}
              aria-invalid={Boolean(fault)}
              checked={option === value}
              onChange={() => onChoose(option)}
            />
            <span>{show ? show(option) : String(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down list, for options of any type. */
export function Select<T>(props: Omit<ChoiceProps<T>, "look">) {
  const { label, options, value, onChoose, show, name } = props;
  const id = useId();
  const fault = useFault(name);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {fault}
      <select
        aria-invalid={Boolean(fault)}
        id={id}
        value={options.indexOf(value as T)}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex] as T)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {show ? show(option) : String(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Checkbox({ label, hint, on, onChange }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small class="quiet">{hint}</small>}
      </span>
    </label>
  );
}

interface ActionProps {
  run: () => Promise<unknown>;
  primary?: boolean;
  /** It removes or replaces something. */
  danger?: boolean;
  /** It may be meant twice running, so a quick second tap counts. */
  repeats?: boolean;
  children: ComponentChildren;
}

/** A button that writes something, with any refusal shown beside it. */
export function ActionButton({ run, children, ...looks }: ActionProps) {
  const attempt = useAttempt();
  const names = keysOf(looks).filter((look) => looks[look]);
  return (
    <>
      <button
        type="button"
        class={names.join(" ")}
        aria-busy={attempt.busy}
        onClick={() => attempt.run(run)}
      >
        {children}
      </button>
      <ProblemNotice problem={attempt.problem} />
    </>
  );
}

/** Holds a screen's main button, and stays in view. A `Form` has its own. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  return <div class="buttons action-bar">{children}</div>;
}

/** Leaves a form, and forgets what was typed in it. */
export function Cancel({
  to,
  children = t("Cancel"),
}: {
  to: string;
  children?: ComponentChildren;
}) {
  return (
    <a class="button" href={to} onClick={useForgetDraft()}>
      {children}
    </a>
  );
}

interface FileButtonProps {
  onChoose: (files: File[]) => void;
  choose?: "several" | "folder";
  primary?: boolean;
  children: ComponentChildren;
}

/** A button that opens the browser's file picker. */
export function FileButton({ onChoose, choose, primary, children }: FileButtonProps) {
  const take = (input: HTMLInputElement) => {
    const files = Array.from(input.files ?? []);
    input.value = ""; // This lets the same file be chosen again once it is put right.
    if (files.length) onChoose(files);
  };
  return (
    <label class={primary ? "button file primary" : "button file"}>
      {children}
      <input
        type="file"
        multiple={Boolean(choose)}
        {...{ webkitdirectory: choose === "folder" }}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
