/** Draws forms that show each of the server's refusals beside the field that caused it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "./api";
import type { Attempt } from "./requests";

export const ProblemContext = createContext<Problem | undefined>(undefined);

export function ProblemNotice({ problem }: { problem?: Problem }) {
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), [problem]);
  return problem ? (
    <p class="notice bad" role="alert" ref={notice}>
      {problem.message}
    </p>
  ) : null;
}

interface FormProps {
  attempt: Attempt;
  submit: () => Promise<unknown>;
  buttons: ComponentChildren;
  /** On the console, its buttons do not stay in view, since it is not the screen's main form. */
  minor?: boolean;
  children: ComponentChildren;
}

export function Form({ attempt, submit, buttons, minor, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [withoutField, setWithoutField] = useState<Problem>();
  // A field deep in the form is drawn after the form is, so a layout effect would be too early.
  useEffect(() => {
    const atFault = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    atFault?.closest("details")?.setAttribute("open", "");
    atFault?.focus();
    setWithoutField(atFault ? undefined : attempt.problem);
  }, [attempt.problem]);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    attempt.run(submit);
  };
  return (
    <form class="stack" noValidate ref={form} onSubmit={onSubmit} aria-busy={attempt.busy}>
      <ProblemContext.Provider value={attempt.problem}>{children}</ProblemContext.Provider>
      <ProblemNotice problem={withoutField} />
      <div class={minor ? "buttons" : "buttons action-bar"}>{buttons}</div>
    </form>
  );
}

interface FieldProps {
  label: string;
  name: string;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  type?: "text" | "password" | "date" | "search" | "email" | "tel";
  digits?: boolean;
  focus?: boolean;
}

export function Field({ label, name, value, onInput, hint, type, digits, focus }: FieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const problem = useContext(ProblemContext);
  const fault = problem?.field === name ? problem.message : undefined;
  useLayoutEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span id={`${id}-help`}>
        {hint && <p class="quiet">{hint}</p>}
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
      </span>
      <input
        id={id}
        ref={input}
        name={name}
        type={type ?? "text"}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        inputMode={digits ? "numeric" : undefined}
        autocomplete={type === "password" ? "new-password" : "off"}
        autocorrect="off"
        spellcheck={false}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-help`}
      />
    </div>
  );
}

type TextKeys<T> = { [K in keyof T]-?: T[K] extends string ? K : never }[keyof T] & string;

/**
 * Returns a function that gives the props to tie a `Field` to one text property of a form's value.
 */
export function fieldBinder<T>(value: T, set: (value: T) => void) {
  return (name: TextKeys<T>) => ({
    name,
    value: value[name] as string,
    onInput: (text: string) => set({ ...value, [name]: text }),
  });
}
