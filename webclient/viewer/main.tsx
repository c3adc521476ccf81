/**
 * Starts the deal viewer, which shows the deal in the page's address and lets it be changed and
 * shared.
 */
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "../shared/tokens.css";
import "../shared/components.css";
import "../shared/deals/deals.css";
import { Replay } from "../shared/deals/Replay";
import { words } from "../shared/words";
import { dealerAndVulnerability, Editor } from "./Editor";
import { asHtml } from "./html";
import { type LinkedDeal, parseLink, callViews, withDeclarerSouth, formatLink } from "./link";
import "./viewer.css";

function dealInAddress(): { linked?: LinkedDeal; fault?: string } {
  try {
    return location.hash.length > 1 ? { linked: parseLink(location.hash) } : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function Viewer() {
  const [{ linked, fault }, setFound] = useState(dealInAddress);
  const [editing, setEditing] = useState(false);
  useEffect(() => {
    const follow = () => {
      setFound(dealInAddress());
      setEditing(false);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const done = (changed: LinkedDeal) => {
    location.hash = formatLink(changed);
    setEditing(false);
    scrollTo(0, 0);
  };
  const displayed = editing ? undefined : linked;
  return (
    <>
      <header>
        <div>
          <h1>
            {displayed ? words.board(displayed.board) : linked ? "Change the deal" : "Share a deal"}
          </h1>
          {displayed && <p>{dealerAndVulnerability(displayed.board)}</p>}
        </div>
      </header>
      <main class="stack">
        {fault && (
          <p class="notice bad" role="alert">
            {fault}
          </p>
        )}
        {displayed ? (
          <Deal key={formatLink(displayed)} linked={displayed} edit={() => setEditing(true)} />
        ) : (
          <>
            {!linked && <PasteLink />}
            <Editor from={linked} done={done} />
          </>
        )}
      </main>
    </>
  );
}

function PasteLink() {
  const open = (text: string) => {
    if (/\dz/i.test(text)) location.hash = text.slice(text.lastIndexOf("#") + 1);
  };
  return (
    <div class="field">
      <label for="paste">Paste a deal’s link, or put in the cards below</label>
      <input id="paste" autocomplete="off" onInput={(event) => open(event.currentTarget.value)} />
    </div>
  );
}

function Deal({ linked, edit }: { linked: LinkedDeal; edit: () => void }) {
  const turned = withDeclarerSouth(linked);
  return (
    <>
      <Replay hands={linked.hands} story={{ calls: callViews(linked) }}>
        <div class="buttons">
          {turned && (
            <a class="button" href={formatLink(turned)}>
              Declarer South
            </a>
          )}
          <button onClick={edit}>Change it</button>
          <a class="button" href="#">
            Another deal
          </a>
        </div>
      </Replay>
      <div class="replay">
        <CopyBox
          name="HTML"
          help="For a website or an e-mail. It has no scripts or pictures."
          text={asHtml(linked)}
        />
        <CopyBox
          name="link"
          help="It opens for anybody who can reach this page. The deal is the part from # on."
          text={location.href.replace(/#.*/, "") + formatLink(linked)}
        />
      </div>
    </>
  );
}

function CopyBox({ name, help, text }: { name: string; help: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");
  // The Clipboard API needs a secure context, so this uses the copy event. The text/html copy makes
  // a mail program paste the diagram, and not its source.
  const fill = (event: ClipboardEvent) => {
    if (name !== "HTML" || box.current?.selectionEnd !== text.length) return;
    event.clipboardData?.setData("text/html", text);
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copy = () => {
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
    setStatus(document.execCommand("copy") ? "Copied." : "It is selected: now copy it.");
  };
  return (
    <div class="card stack">
      <label>
        <b>The {name}</b>
        <span class="award quiet">{help}</span>
        <textarea readOnly rows={3} ref={box} value={text} onCopy={fill} />
      </label>
      <p>
        <button onClick={copy}>Copy the {name}</button> <span role="status">{status}</span>
      </p>
    </div>
  );
}

render(<Viewer />, document.getElementById("app") as HTMLElement);
