"""Scripts that check the legibility, layout and accessibility of a screen."""

# This lists the faults on a table's screen: small type, a small key, or contrast below 7:1.
FAULTS = """() => {
  const faults = [];
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((c) => c / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  for (const element of document.querySelectorAll("#app *")) {
    const style = getComputedStyle(element), box = element.getBoundingClientRect();
    const say = (fault) => faults.push(`${fault}: ${element.textContent}`);
    if (element.matches("button, input") && Math.min(box.width, box.height) < 48) say("small key");
    if (![...element.childNodes].some((node) => node.data?.trim())) continue;
    if (parseFloat(style.fontSize) < 18) say("small type");
    const [ink, paper] = [light(style.color), light(behind(element))];
    if (Math.max(ink / paper, paper / ink) < 7) say("low contrast");
  }
  const main = document.querySelector("main");
  if (main.scrollWidth > main.clientWidth) faults.push("runs off the side");
  return faults;
}"""
HIDDEN_BELOW = "main => main.scrollHeight - main.clientHeight"

# With the text doubled, a screen may scroll down, but nothing may be cut off or out of reach.
CRAMPED = """() => {
  const faults = [], wide = 320;
  for (const element of document.querySelectorAll("#app *:not(svg *)")) {
    if (element.closest(".unseen, table *") || !element.clientWidth) continue;
    const say = (fault) => faults.push(`${fault}: ${element.textContent.slice(0, 30)}`);
    if (element.getBoundingClientRect().right > wide + 1) say("off the side");
    else if (element.matches("button") && element.scrollWidth > element.clientWidth + 1)
      say("spills");
  }
  const main = document.querySelector("main");
  if (main.clientHeight < Math.min(main.scrollHeight, innerHeight / 2)) faults.push("no room");
  return faults.slice(0, 3);
}"""

AXE_FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}"""
