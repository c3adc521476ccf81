/** The ways out of a trouble, each with all that it would do. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Api, post, Problem, withQuery } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Check, Choice } from "../core/Controls";
import { useLive, useSaved } from "../core/live";
import { Folded, Notes, Points } from "./library/MovementDescription";
import { Picture } from "./library/RoomPicture";
import type { SectionProps } from "../sessions/currentSession";

type Offer = Api["MendOffer"];
type Request = Omit<Api["Mending"], "id" | "section" | "accept_replays">;

const SHORT_LIST = 3;

export interface Done {
  id: string;
  offer: Offer;
}

export interface TroubleProps extends SectionProps {
  state: Api["MendState"];
  done: (done: Done) => void;
}

interface Props extends TroubleProps {
  request: Request;
  none: string;
  /** Questions that depend on the way chosen. */
  children?: (offer: Offer) => ComponentChildren;
}

export function Offers({ session, section, done, request, none, children }: Props) {
  const saved = useSaved();
  const attempt = useAttempt();
  const asked = { ...request, section: section.label };
  const {
    value: offers,
    problem,
    current,
  } = useLive<Offer[]>(withQuery(`${session.path}/mends`, asked));
  const [title, pick] = useState<string>();
  const [checked, setChecked] = useState("");
  const [all, setAll] = useState(false);
  const [accepted, accept] = useState<string>();
  if (problem?.final) return <ProblemNotice problem={problem} />;
  if (!offers) return <p class="quiet loading">Loading…</p>;
  const offer = offers.find((each) => each.title === title) ?? offers[0];
  if (!offer) return <p class="notice">{none}</p>;

  const listed = offers.filter((each, at) => all || at < SHORT_LIST || each === offer);
  const agreed = accepted === offer.replays.join();
  const sure = !offer.conditions.length || checked === offer.conditions.join();
  const submit = async () => {
    if (!sure) throw new Problem("Check with the tables first, or choose another way.", 422);
    const change = { ...asked, id: offer.id, accept_replays: agreed };
    const { id } = await post<Api["Created"]>(`${session.path}/mends`, change);
    done({ id, offer });
    scrollTo(0, 0);
    saved();
  };
  const make = (
    <button class="primary" disabled={!current}>
      Make this change
    </button>
  );
  return (
    <Form attempt={attempt} submit={submit} buttons={make}>
      {offers.length > 1 ? (
        <Choice
          label="The ways to do it, best first"
          look="cards"
          options={listed}
          value={offer}
          onChoose={(each) => pick(each.title)}
          show={(each) => (
            <>
              <b>{each.title}</b>
              {each.summary}
            </>
          )}
        />
      ) : (
        <p class="card">
          <b>{offer.title}</b>
          <br />
          {offer.summary}
        </p>
      )}
      {listed.length < offers.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Show {offers.length - listed.length} more
        </button>
      )}
      {children?.(offer)}
      {offer.drawbacks.length > 0 && <Points drawbacks={offer.drawbacks} />}
      {offer.cautions.map((each) => (
        <p key={each} class="notice">
          {each}
        </p>
      ))}
      <Steps offer={offer} />
      {offer.conditions.length > 0 && (
        <div class="notice">
          <b>First ask the tables</b>
          <Notes notes={offer.conditions} />
          <Check
            label="I have checked"
            on={sure}
            onChange={(on) => setChecked(on ? offer.conditions.join() : "")}
          />
        </div>
      )}
      {offer.replays.length > 0 && (
        <div class="notice bad">
          <b>Boards that would be met twice</b>
          <Notes notes={offer.replays} />
          <Check
            label="Give averages in place of those boards"
            on={agreed}
            onChange={(on) => accept(on ? offer.replays.join() : undefined)}
          />
        </div>
      )}
    </Form>
  );
}

export function Steps({ offer }: { offer: Offer }) {
  const list = (heading: string, lines: string[]) =>
    lines.length > 0 && (
      <>
        <h3>{heading}</h3>
        <Notes notes={lines} />
      </>
    );
  return (
    <>
      {offer.steps.length > 0 && (
        <>
          <h3>What to do</h3>
          <ol class="notes steps">
            {offer.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </>
      )}
      {offer.places.length > 0 && (
        <Folded title="How the room should look">
          <Picture places={offer.places} round={offer.picture_round ?? 1} />
        </Folded>
      )}
      {list("Scores cancelled (the history keeps them)", offer.cancelled)}
      {list("Averages given", offer.awarded)}
    </>
  );
}
