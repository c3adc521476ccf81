/** Copies a text box's content. The Clipboard API needs a secure context, which plain HTTP is not. */
import { linkWords } from "./words";

/** Selects all the text and tries to copy it. Returns what to tell the user. */
export function copyFrom(box: HTMLTextAreaElement | null): string {
  box?.focus();
  box?.setSelectionRange(0, box.value.length);
  return document.execCommand("copy") ? linkWords.copied : linkWords.selected;
}
