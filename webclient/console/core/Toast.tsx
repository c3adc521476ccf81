/** Says what has just been done, and offers to undo it. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "./Controls";
import { type Message, useSaved } from "./live";

const SHOWN = 4000;
const SHOWN_WITH_UNDO = 30000;

interface Props {
  message: Message;
  close: (nothing: undefined) => void;
}

/** Tells the page how much of its foot is covered, so that it can always scroll clear. */
function useRoomBelow() {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cover.current as HTMLDivElement;
    const { style } = document.documentElement;
    const measure = () => {
      const covered = `calc(${element.offsetHeight}px + 1rem)`;
      style.setProperty("--covered", covered);
      // This outlasts the message: taking it away would move buttons under a finger.
      document.body.style.paddingBottom = covered;
    };
    const changes = new MutationObserver(measure); // Safari 12 has no ResizeObserver
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener("resize", measure);
    measure();
    return () => {
      changes.disconnect();
      removeEventListener("resize", measure);
      style.removeProperty("--covered");
    };
  }, []);
  return cover;
}

export function Toast({ message, close }: Props) {
  const saved = useSaved();
  const { text, undo } = message;
  const cover = useRoomBelow();
  useEffect(() => {
    const timer = setTimeout(() => close(undefined), message.undo ? SHOWN_WITH_UNDO : SHOWN);
    return () => clearTimeout(timer);
  }, [message, close]);
  return (
    <div class="toast" role="status" ref={cover}>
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
