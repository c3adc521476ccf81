/**
 * Starts the explorer inside a saved or published page, from the results that the page holds. The
 * page's plain report is then shown only on paper. `reports/explorer_page.py` writes the page.
 */
import { strFromU8, strToU8, unzlibSync } from "fflate";
import { type ComponentChildren, render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "../shared/tokens.css";
import "../shared/components.css";
import "../shared/appearance/colours.css";
import type { Api } from "../shared/api";
import { followAppearance } from "../shared/appearance/appearance";
import {
  ContrastChoices,
  SuitColourChoices,
  TextSizeChoices,
} from "../shared/appearance/AppearanceChoices";
import { keepTextFitted } from "../shared/appearance/fitText";
import { ignoreDoubleTaps } from "../shared/doubleTaps";
import { fullDate } from "../shared/language/dates";
import { t } from "../shared/language/translate";
import { useStored } from "../shared/storage";
import { Explorer, placeFor } from "./Explorer";
import type { Host } from "./host";
import "../shared/appearance/enlarged.css";
import "./enlarged.css";
import "./savedPage.css";
import { explorerWords } from "./words";

interface Packed {
  evening: Api["EveningView"];
  /** By board, and then by a contestant's number. */
  details: Record<number, Record<string, Api["BoardDetail"]>>;
}

interface Reader {
  own: string | null;
  form: Api["PlayerForm"][];
  viewer: string | null;
  /** The explorer's style sheet, which is smaller when compressed. */
  style: string;
}

const element = (id: string) => document.getElementById(id) as HTMLElement;

function unpack(id: string): unknown {
  const compressed = strToU8(atob(element(id).textContent), true);
  return JSON.parse(strFromU8(unzlibSync(compressed)));
}

const reader = unpack("reader") as Reader;
element("explorer-style").textContent = reader.style;
const packed = unpack("packed") as Packed;
const evening = { ...packed.evening, own: reader.own };
const logo = document.getElementById("logo")?.getAttribute("src"); // The plain report has it.

const host: Host = {
  href: (address) => `#${address}`,
  frame: (title, body) => <Frame title={title}>{body}</Frame>,
  detail: (card, board) =>
    Promise.resolve(packed.details[board]?.[card.pair.number] as Api["BoardDetail"]),
  form: (card) =>
    card.pair.number === reader.own && reader.form.length
      ? () => Promise.resolve(reader.form)
      : undefined,
  viewer: reader.viewer,
};

const currentAddress = () => location.hash.slice(1);
const showsRanking = () => placeFor(currentAddress(), reader.own)?.page === "ranking";

function SavedPage() {
  const [address, setAddress] = useState(currentAddress);
  useEffect(() => {
    const follow = () => setAddress(currentAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Each style sheet hides the other's part of the page. From the ranking, the plain part prints.
  useLayoutEffect(() => {
    element("plain-style").setAttribute("media", showsRanking() ? "print" : "not all");
    element("explorer-style").setAttribute("media", showsRanking() ? "screen" : "all");
  }, [address]);
  return <Explorer evening={evening} host={host} address={address} />;
}

function Frame({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  return (
    <>
      <header>
        <div>
          {logo && <img src={logo} alt="" />}
          <p>
            <b>{evening.title}</b> <span>{fullDate(evening.date)}</span> <span>{evening.club}</span>
          </p>
        </div>
        <AppearanceMenu />
      </header>
      <main class="stack">
        <h1 tabIndex={-1} ref={heading}>
          {title}
        </h1>
        {children}
        {showsRanking() && <button onClick={() => print()}>{explorerWords.print}</button>}
      </main>
    </>
  );
}

/** Offers the phone's choices of size and colours, since a file cannot read those made there. */
function AppearanceMenu() {
  useStored();
  return (
    <details class="appearance">
      <summary>{t("Text size and colours")}</summary>
      <div class="stack">
        <TextSizeChoices />
        <ContrastChoices />
        <SuitColourChoices />
      </div>
    </details>
  );
}

history.scrollRestoration = "manual";
ignoreDoubleTaps(".repeats");
followAppearance();
keepTextFitted();
render(<SavedPage />, element("app"));
