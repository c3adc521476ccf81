/** Says what has just been done, and offers to undo it. */
import { useEffect } from "preact/hooks";
import { Action } from "./Controls";
import { type Message, useSaved } from "./live";

const SHOWN = 4000;
const SHOWN_WITH_UNDO = 30000;

interface Props {
  message: Message;
  close: (nothing: undefined) => void;
}

export function Toast({ message, close }: Props) {
  const saved = useSaved();
  const { text, undo } = message;
  useEffect(() => {
    const timer = setTimeout(() => close(undefined), message.undo ? SHOWN_WITH_UNDO : SHOWN);
    return () => clearTimeout(timer);
  }, [message, close]);
  return (
    <div class="toast" role="status">
      <p>✓ {text}</p>
      <button aria-label="Dismiss" onClick={() => close(undefined)}>
        ✕
      </button>
      {undo && (
        <Action key={text} run={() => undo().then(() => saved({ text: "Undone." }))}>
          Undo
        </Action>
      )}
    </div>
  );
}
