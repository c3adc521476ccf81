/** Shows the deal in its own address, and lets it be changed and shared. */
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "../shared/tokens.css";
import "../shared/components.css";
import "../shared/deals/deals.css";
import { Replay } from "../shared/deals/Replay";
import { words } from "../shared/words";
import { conditions, Editor } from "./Editor";
import { asHtml } from "./html";
import { type Linked, read, shownCalls, withDeclarerSouth, write } from "./link";
import "./viewer.css";

function inAddress(): { linked?: Linked; fault?: string } {
  try {
    return location.hash.length > 1 ? { linked: read(location.hash) } : {};
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

function Viewer() {
  const [{ linked, fault }, setFound] = useState(inAddress);
  const [editing, setEditing] = useState(false);
  useEffect(() => {
    const follow = () => {
      setFound(inAddress());
      setEditing(false);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const done = (changed: Linked) => {
    location.hash = write(changed);
    setEditing(false);
    scrollTo(0, 0);
  };
  const shown = editing ? undefined : linked;
  return (
    <>
      <header>
        <div>
          <h1>{shown ? words.board(shown.board) : linked ? "Change the deal" : "Share a deal"}</h1>
          {shown && <p>{conditions(shown.board)}</p>}
        </div>
      </header>
      <main class="stack">
        {fault && (
          <p class="notice bad" role="alert">
            {fault}
          </p>
        )}
        {shown ? (
          <Deal key={write(shown)} linked={shown} edit={() => setEditing(true)} />
        ) : (
          <>
            {!linked && <Paste />}
            <Editor from={linked} done={done} />
          </>
        )}
      </main>
    </>
  );
}

function Paste() {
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

function Deal({ linked, edit }: { linked: Linked; edit: () => void }) {
  const turned = withDeclarerSouth(linked);
  return (
    <>
      <Replay hands={linked.hands} story={{ calls: shownCalls(linked) }}>
        <div class="buttons">
          {turned && (
            <a class="button" href={write(turned)}>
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
        <Copy
          name="HTML"
          help="For a website or an e-mail. It has no scripts or pictures."
          text={asHtml(linked)}
        />
        <Copy
          name="link"
          help="It opens for anybody who can reach this page. The deal is the part from # on."
          text={location.href.replace(/#.*/, "") + write(linked)}
        />
      </div>
    </>
  );
}

function Copy({ name, help, text }: { name: string; help: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState("");
  // The newer clipboard needs a secure context. A mail program takes the diagram, not its source.
  const fill = (event: ClipboardEvent) => {
    if (name !== "HTML" || box.current?.selectionEnd !== text.length) return;
    event.clipboardData?.setData("text/html", text);
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copy = () => {
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
    setSaid(document.execCommand("copy") ? "Copied." : "It is selected: now copy it.");
  };
  return (
    <div class="card stack">
      <label>
        <b>The {name}</b>
        <span class="award quiet">{help}</span>
        <textarea readOnly rows={3} ref={box} value={text} onCopy={fill} />
      </label>
      <p>
        <button onClick={copy}>Copy the {name}</button> <span role="status">{said}</span>
      </p>
    </div>
  );
}

render(<Viewer />, document.getElementById("app") as HTMLElement);
