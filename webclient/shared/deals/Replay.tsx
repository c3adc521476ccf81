/** Shows a deal, and steps through its auction and play where they are known. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api";
import { CardMark, ContractMark } from "../Contract";
import { words } from "../words";
import type { Hands } from "./cards";
import { Auction, Diagram } from "./Diagram";
import { dealWords } from "./words";

type AuctionAndPlay = Pick<Api["TableRecordView"], "calls"> & Partial<Api["TableRecordView"]>;

interface Props {
  hands: Hands;
  story?: AuctionAndPlay;
  children?: ComponentChildren;
}

/** The replay opens at the end of the auction, with every card still in its hand. */
export function Replay({ hands, story, children }: Props) {
  const { calls = [], cards = [] } = story ?? {};
  const last = calls.length + cards.length;
  const [step, setStep] = useState(calls.length);
  const played = cards.slice(0, Math.max(0, step - calls.length));
  const key = (name: keyof typeof dealWords.steps, to: number, sign: string) => (
    <button
      class="repeats"
      aria-label={dealWords.steps[name]}
      disabled={to === step || to < 0 || to > last}
      onClick={() => setStep(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="replay">
      <Diagram hands={hands} gone={played.map((each) => each.card ?? "")} />
      <div class="stack">
        {last > 0 && (
          <div class="in-four" role="group" aria-label={dealWords.stepThrough}>
            {key("first", 0, "|‹")}
            {key("back", step - 1, "‹")}
            {key("on", step + 1, "›")}
            {key("last", last, "›|")}
          </div>
        )}
        {played.length > 0 && <Trick played={played} />}
        {calls.length > 0 && <Auction calls={calls.slice(0, step)} />}
        {story?.contract && story.declarer && step >= calls.length && (
          <p>
            <b>
              <ContractMark contract={story.contract} /> {words.by(words.seat[story.declarer])}
            </b>
            {story.tricks != null && `, ${words.tricks(story.tricks)}`}
          </p>
        )}
        {story?.irregularities?.map((each) => (
          <p key={each} class="quiet">
            {each}
          </p>
        ))}
        {children}
      </div>
    </div>
  );
}

function Trick({ played }: { played: Api["CardView"][] }) {
  const number = Math.ceil(played.length / 4);
  const won = played[played.length - 1]?.won;
  return (
    <div class="card trick" role="status">
      <p>
        <b>{dealWords.trick(number)}</b> <span>{dealWords.won(won?.NS ?? 0, won?.EW ?? 0)}</span>
      </p>
      <div class="in-four">
        {played.slice(4 * number - 4).map(({ seat, card }) => (
          <span key={seat}>
            <span class="quiet">{words.seatLetter[seat]}</span>{" "}
            <b>{card ? <CardMark card={card} /> : "?"}</b>
          </span>
        ))}
      </div>
    </div>
  );
}
