/** Fetches what a form edits, for a form that stays on the screen after it has saved. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get } from "../../shared/api";
import { useDraft, useForgetDraft } from "../core/drafts";
import { Fetch } from "../core/live";
import type { ApiUrl } from "../../shared/routes";

const ReloadFormContext = createContext(() => Promise.resolve());

/** Call the result after a save. The form starts again from what is stored, with its new version. */
export const useReloadForm = () => useContext(ReloadFormContext);

interface Props<T> {
  url: ApiUrl<T>;
  /** The field that holds a password, which is kept out of the draft. */
  secret?: keyof T;
  children: (value: T) => ComponentChildren;
}

/** Its children keep the value that they opened with, so their fields and version belong together. */
export function FetchForEditing<T>({ url, secret, children }: Props<T>) {
  const [{ saves, value }, setRead] = useState<{ saves: number; value?: T }>({ saves: 0 });
  const forgetDraft = useForgetDraft();
  const readAgain = async () => {
    const stored = await get(url).catch(() => undefined);
    forgetDraft();
    setRead((last) => ({ saves: last.saves + 1, value: stored }));
  };
  const opened = (stored: T) => (
    <OpenedForm key={saves} url={url} secret={secret} stored={stored} afterSave={saves > 0}>
      {children}
    </OpenedForm>
  );
  return (
    <ReloadFormContext.Provider value={readAgain}>
      {value ? (
        opened(value)
      ) : (
        <Fetch key={saves} url={url}>
          {opened}
        </Fetch>
      )}
    </ReloadFormContext.Provider>
  );
}

interface OpenedProps<T> extends Props<T> {
  stored: T;
  afterSave: boolean;
}

function OpenedForm<T>({ url, secret, stored, afterSave, children }: OpenedProps<T>) {
  // A draft keeps the version that it began from, so saving it cannot undo a later change.
  const [kept] = useDraft(`opened ${url}`, secret ? { ...stored, [secret]: null } : stored);
  const [first] = useState(secret ? { ...kept, [secret]: stored[secret] } : kept);
  const frame = useRef<HTMLDivElement>(null);
  // The form is drawn anew after a save, so its Save button is given the focus back.
  useLayoutEffect(() => {
    const save = frame.current?.querySelector<HTMLElement>("form .primary");
    if (afterSave && document.activeElement === document.body) save?.focus({ preventScroll: true });
  }, [afterSave]);
  return (
    <div class="stack" ref={frame}>
      {children(first)}
    </div>
  );
}
