/** Says what has just been done, and offers to undo it. */
import { Check, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ActionButton } from "./Controls";
import { type ToastMessage, useSaved } from "./live";

const DURATION_MS = 4000;
const DURATION_WITH_UNDO_MS = 30000;

interface Props {
  message: ToastMessage;
  close: (nothing: undefined) => void;
}

/** Pads the foot of the page by the toast's height, so that nothing is stuck underneath it. */
function useSpaceForToast() {
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cover.current as HTMLDivElement;
    const { style } = document.documentElement;
    const measure = () => {
      const covered = `calc(${element.offsetHeight}px + 0.6rem)`;
      style.setProperty("--toast", covered);
      // This outlasts the message: taking it away would move buttons under a finger.
      document.body.style.paddingBottom = covered;
    };
    const changes = new MutationObserver(measure); // Safari 12 has no ResizeObserver.
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    addEventListener("resize", measure);
    measure();
    return () => {
      changes.disconnect();
      removeEventListener("resize", measure);
      style.removeProperty("--toast");
    };
  }, []);
  return cover;
}

export function Toast({ message, close }: Props) {
  const saved = useSaved();
  const { text, undo } = message;
  const cover = useSpaceForToast();
  useEffect(() => {
    const timer = setTimeout(
      () => close(undefined),
      message.undo ? DURATION_WITH_UNDO_MS : DURATION_MS,
    );
    return () => clearTimeout(timer);
  }, [message, close]);
  return (
    <div class="toast" role="status" ref={cover}>
      <Check />
      <p>{text}</p>
      <button aria-label="Dismiss" onClick={() => close(undefined)}>
        <X />
      </button>
      {undo && (
        <ActionButton key={text} run={() => undo().then(() => saved({ text: "Undone." }))}>
          Undo
        </ActionButton>
      )}
    </div>
  );
}
