/**
 * Makes the second tap of a double tap harmless. After each tap on one of `keys`, a small invisible
 * cover lies over that spot for a moment and takes any further tap there. The rest of the screen
 * answers at once, so a quick scorer is not held up.
 *
 * A key that may be meant twice running, such as Pass, has the class `repeats`, and is covered only
 * briefly. One that changes nothing but the view has the class `steps`, and is never covered.
 */
import "./doubleTaps.css";

export function ignoreDoubleTaps(keys: string): void {
  let cover: HTMLElement | undefined;
  const coverSpot = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const key = (target as Element).closest(keys);
    const byKeyboard = detail === 0;
    if (!key || byKeyboard || key.matches(".steps")) return;
    cover?.remove();
    cover = document.body.appendChild(document.createElement("div"));
    cover.className = "just-tapped";
    cover.style.left = `${clientX}px`;
    cover.style.top = `${clientY}px`;
    if (key.matches(".repeats")) cover.style.animationDuration = "0.25s";
    cover.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  };
  document.addEventListener("click", coverSpot, true);
}
