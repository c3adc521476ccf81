/** Turns docs/ into the pages that the server gives at /manual. A broken link stops the build. */
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const DOCS = "../docs";
const OUT = "../appliance/web/client/manual";
const read = (file) => readFileSync(file, "utf8");

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w-]+)\.md/, "$1.html");
  },
});

function page(name, source) {
  const [, title] = source.match(/^# (.+)/);
  const body = markdown
    .parse(source)
    .replace(/<table>([^]*?<\/thead>)/g, (_, head) => {
      const kind = head.match(/<\/th>/g).length === 2 ? "pairs" : "grid";
      return `<div class="wide" tabindex="0"><table class="${kind}">${head}`;
    })
    .replaceAll("</table>", "</table></div>")
    .replaceAll("<pre>", '<pre tabindex="0">');
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.parseInline(title)} · Trickbox</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="manual.css">
<header><a href="index.html">Trickbox manual</a> <a href="/director">Console</a></header>
<main class="${name}">${body}</main>
</html>
`;
}

function checkLinks(pages) {
  for (const [name, html] of pages) {
    for (const [, to] of html.matchAll(/(?:href|src)="((?!\/|https?:)[^"]+)"/g)) {
      const [file, anchor] = to.split("#");
      const found = anchor
        ? pages.get(file || name)?.includes(` id="${anchor}"`)
        : existsSync(`${OUT}/${file}`);
      if (!found) throw new Error(`The manual's ${name} links to ${to}, which is not there.`);
    }
  }
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "’" };
const plainText = (html) =>
  html.replace(/<[^>]+>/g, "").replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** Lists the pages and their headings for the console's search box, but not those for developers. */
function searchEntries(contents, pages) {
  const [forClubs] = contents.split("| For developers");
  const listed = [...forClubs.matchAll(/\(docs\/([\w-]+)\.md\) \| (.+) \|/g)];
  return listed.flatMap(([, name, covers]) => {
    const html = pages.get(`${name}.html`);
    const title = plainText(html.match(/<h1[^>]*>(.+?)<\/h1>/)[1]);
    const to = `/manual/${name}.html`;
    const headings = [...html.matchAll(/<h[23] id="([^"]+)">(.+?)<\/h[23]>/g)].map(
      ([, id, text]) => ({ label: plainText(text), about: title, synonyms: "", to: `${to}#${id}` }),
    );
    return [{ label: title, synonyms: covers, to }, ...headings];
  });
}

const contents = read("../README.md").match(/^## Manual\n[^|]*([^]*\|)\n/m)[1];
const pages = new Map([
  ["index.html", page("index", `# Manual\n${contents.replaceAll("](docs/", "](")}`)],
]);
mkdirSync(`${OUT}/pictures`, { recursive: true });
for (const file of readdirSync(DOCS).filter((each) => each.endsWith(".md"))) {
  const name = file.slice(0, -".md".length);
  pages.set(`${name}.html`, page(name, read(`${DOCS}/${file}`)));
}
for (const [name, html] of pages) writeFileSync(`${OUT}/${name}`, html);
for (const file of readdirSync(`${DOCS}/pictures`))
  copyFileSync(`${DOCS}/pictures/${file}`, `${OUT}/pictures/${file}`);
copyFileSync("shared/icon.svg", `${OUT}/icon.svg`);
writeFileSync(`${OUT}/manual.css`, read("shared/tokens.css") + read("manual/manual.css"));
writeFileSync(`${OUT}/headings.json`, JSON.stringify(searchEntries(contents, pages)));
checkLinks(pages);
