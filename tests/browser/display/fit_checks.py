"""Scripts that judge the display by what the browser has drawn, and not by its own arithmetic."""

# This returns the words that are drawn, each with its rectangle. A page that is waiting its turn
# counts, as a layer of its own. A rectangle is trimmed to about the height of the letters.
_DRAWN_TEXT = """(root) => {
  const found = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, range = new Range();
    if (!node.data.trim() || element.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize), trim = 0.22 * size;
    range.selectNode(node);
    for (const { left, right, top, bottom, width } of range.getClientRects())
      if (width > 1) found.push({
        left, right, top: top + trim, bottom: bottom - trim, size, element,
        text: node.data.slice(0, 30), layer: element.closest(".page"),
      });
  }
  return found;
}"""

_SPILLS_AND_OVERLAPS = f"""(root) => {{
  const faults = [], drawn = ({_DRAWN_TEXT})(root);
  for (const image of root.querySelectorAll("img")) {{
    const {{ left, right, top, bottom }} = image.getBoundingClientRect();
    drawn.push({{ left, right, top, bottom, element: image, text: image.alt }});
  }}
  const BOXES = "#app, header, .panel, .fit, .page, .list, h2, li, button, .podium > *, section";
  drawn.forEach((each, at) => {{
    for (let box = each.element; (box = box.closest(BOXES)); box = box.parentElement) {{
      const edge = box.getBoundingClientRect();
      const beyond = Math.max(edge.left - each.left, each.right - edge.right,
        edge.top - each.top, each.bottom - edge.bottom);
      if (beyond > 1) faults.push(`spills out of its ${{box.tagName}}: ${{each.text}}`);
    }}
    const {{ scrollWidth, clientWidth }} = each.element;
    if (getComputedStyle(each.element).overflowX !== "visible" && scrollWidth > clientWidth + 1)
      faults.push(`clipped: ${{each.text}}`);
    for (const other of drawn.slice(0, at)) {{
      if (each.layer && other.layer && each.layer !== other.layer) continue;
      const across = Math.min(each.right, other.right) - Math.max(each.left, other.left);
      const down = Math.min(each.bottom, other.bottom) - Math.max(each.top, other.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${{each.text}} / ${{other.text}}`);
    }}
  }});
  for (const row of root.querySelectorAll(".list li"))
    if ([...row.children].reduce((sum, each) => sum + each.offsetHeight, 0) > row.offsetHeight)
      faults.push(`too tall for its row: ${{row.textContent}}`);
  return faults;
}}"""

# This lists what spills, overlaps or is clipped, and any type that could be much larger. For that
# it enlarges each fitted part, keeping a list's boxes as they are, and expects something to spill.
FIT_FAULTS = f"""() => {{
  const check = {_SPILLS_AND_OVERLAPS}, faults = check(document.getElementById("app"));
  const spillsIfLarger = (parts, area) => {{
    const before = parts.map((each) => each.style.cssText);
    const sizes = parts.map((each) => parseFloat(getComputedStyle(each).fontSize));
    parts.forEach((each, at) => (each.style.fontSize = `${{1.25 * sizes[at] + 1}}px`));
    const tooTall = parts.some((each) => each.offsetHeight > area.clientHeight);
    const spills = tooTall || check(area).length;
    parts.forEach((each, at) => (each.style.cssText = before[at]));
    return spills;
  }};
  for (const box of document.querySelectorAll(".fit"))
    if (box.textContent && !spillsIfLarger([box.firstChild], box))
      faults.push(`could be larger: ${{box.textContent.slice(0, 30)}}`);
  const readable = Math.min(innerWidth, innerHeight) / 30;
  for (const page of document.querySelectorAll(".columns")) {{
    const size = parseFloat(getComputedStyle(page).fontSize);
    if (size < readable - 0.1) faults.push(`too small to read: ${{size}}px`);
  }}
  const [...names] = document.querySelectorAll(".list li > div > *");
  if (names.length && !spillsIfLarger(names, document.querySelector(".page-area")))
    faults.push("could be larger: the lists");
  return faults.slice(0, 4);
}}"""

# This returns the size of the type in each fitted part, by the part's class.
TYPE_SIZES = """() => Object.fromEntries(
  [...document.querySelectorAll("main .fit > div, .columns, .tiles ul")].map((each) => [
    each.matches(".fit > *") ? each.closest(".fit[class*=' ']:not([class$=' ']), .panel, section")
      .className.replace("fit ", "") : each.className || "tiles",
    Math.round(parseFloat(getComputedStyle(each).fontSize)),
  ]))"""
