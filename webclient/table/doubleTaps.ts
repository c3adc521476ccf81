/**
 * Makes the second tap of a double tap harmless. After each tap on a key or link, a small invisible cover
 * lies over that spot for a moment and takes any further tap there. The rest of the screen answers
 * at once, so a quick scorer is not held up. A key that is meant to be tapped repeatedly has the
 * class `repeats`.
 */
export function ignoreDoubleTaps(): void {
  let cover: HTMLElement | undefined;
  const coverSpot = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const key = (target as Element).closest("button, a");
    const byKeyboard = detail === 0;
    if (!key || byKeyboard || key.closest(".repeats")) return;
    cover?.remove();
    cover = document.body.appendChild(document.createElement("div"));
    cover.className = "just-tapped";
    cover.style.left = `${clientX}px`;
    cover.style.top = `${clientY}px`;
    cover.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  };
  document.addEventListener("click", coverSpot, true);
}
