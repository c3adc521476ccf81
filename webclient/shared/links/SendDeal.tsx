/** Offers a deal's links, and the ways to send one that work over plain HTTP. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyFrom } from "./copy";
import { type Destination, destinations, lostInLin } from "./destinations";
import { type LinkedDeal, titleOf } from "./linkedDeal";
import "./share.css";
import { linkWords } from "./words";

interface DealProps {
  linked: LinkedDeal;
  /** The address of the viewer on the club's website, if it has one. */
  site: string | null;
}

/** Asks where the link is to open, and gives the chosen address to its children. */
export function ChooseDestination({
  linked,
  site,
  children,
}: DealProps & { children: (address: string) => ComponentChildren }) {
  const offered = destinations(linked, site);
  const [wanted, setWanted] = useState<Destination["place"]>();
  const chosen = offered.find(({ place }) => place === wanted) ?? offered[0];
  const lost = chosen?.place !== "club" && lostInLin(linked);
  return (
    <div class="send-deal stack">
      <div role="group" aria-label={linkWords.opensIn}>
        <p>{site ? <b>{linkWords.opensIn}</b> : linkWords.noSite}</p>
        <div class="send-keys">
          {offered.map(({ place }) => (
            <button
              key={place}
              aria-pressed={place === chosen?.place}
              onClick={() => setWanted(place)}
            >
              {linkWords.places[place]}
            </button>
          ))}
        </div>
      </div>
      {lost && <p class="notice">{lost}</p>}
      {chosen && children(chosen.address)}
    </div>
  );
}

/** `inHall` says that the page came from the club's own server, so there may be no internet. */
export function SendDeal({ linked, site, inHall }: DealProps & { inHall: boolean }) {
  return (
    <ChooseDestination linked={linked} site={site}>
      {(address) => (
        <SendLink key={address} address={address} title={titleOf(linked)} inHall={inHall} />
      )}
    </ChooseDestination>
  );
}

function SendLink({ address, title, inHall }: { address: string; title: string; inHall: boolean }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");
  const [isWarned, setWarned] = useState(false);
  const answer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (status || isWarned) answer.current?.scrollIntoView({ block: "nearest" });
  }, [status, isWarned]);
  const subject = encodeURIComponent(linkWords.subject(title));
  const body = encodeURIComponent(`${title}\r\n${address}\r\n`);
  const open = (label: string) => (
    <a class="button" href={address} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  );
  return (
    <>
      <textarea readOnly rows={2} ref={box} value={address} aria-label={linkWords.link} />
      <div>
        <div class="send-keys">
          <button onClick={() => setStatus(copyFrom(box.current))}>{linkWords.copy}</button>
          <a class="button" href={`mailto:?subject=${subject}&body=${body}`}>
            {linkWords.email}
          </a>
          {/* Android looks for the body after a question mark, and iOS after an ampersand. */}
          <a class="button" href={`sms:?&body=${body}`}>
            {linkWords.text}
          </a>
          {inHall ? (
            <button onClick={() => setWarned(true)}>{linkWords.open}</button>
          ) : (
            open(linkWords.open)
          )}
        </div>
        <div role="status" ref={answer}>
          {status && <p>{status}</p>}
          {isWarned && (
            <>
              <p class="notice">{linkWords.needsInternet}</p>
              <div class="send-keys">{open(linkWords.openAnyway)}</div>
            </>
          )}
        </div>
      </div>
    </>
  );
}
