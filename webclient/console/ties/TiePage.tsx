/** Splits one tie: its result, any lot that it needs, whether it is published, and the working. */
import { useState } from "preact/hooks";
import { type Api, post } from "../../shared/api";
import { Form, ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import type { ApiUrl } from "../../shared/routes";
import { words } from "../../shared/words";
import { ActionButton, Choice, Select } from "../core/Controls";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { nameIn, tiedName, TieWorking } from "./TieWorking";

type Tie = Api["TieView"];
type Owner = { session: string } | { event: string };
interface TieProps {
  tie: Tie;
  owner: Owner;
}

const PRIZES = [null, "trophy", "place"] as const;
const PRIZE_WORDS = { trophy: "Who takes the trophy", place: "Who takes each place" };

/** The parts that a tie adds to a screen's address. Two rankings can have the same tie. */
export const tieAddress = ({ id, place }: Tie) => ["tie", id, place];

const addressOf = ({ tie, owner }: TieProps) => ({ ...owner, tie: tie.id, place: tie.place });

interface Props {
  url: ApiUrl<Tie[]>;
  owner: Owner;
  route: (string | undefined)[];
  back: [to: string, label: string];
}

export function TiePage({ url, owner, route: [id, place], back }: Props) {
  return (
    <Fetch url={url}>
      {(ties) => {
        const tie = ties.find((each) => each.id === id && each.place === Number(place));
        return (
          <div class="medium stack">
            <Heading back={back}>{tie?.title ?? "That tie has gone"}</Heading>
            {tie ? (
              <TieDetail tie={tie} owner={owner} />
            ) : (
              <p class="card">A score has changed, or a session has been reopened.</p>
            )}
          </div>
        );
      }}
    </Fetch>
  );
}

/** With `folded`, the working is shown only when it is asked for. */
export function TieDetail({ folded, ...props }: TieProps & { folded?: boolean }) {
  const { tie } = props;
  const saved = useSaved();
  const takeBack = async () => {
    await post("/console/ties/lot/remove", addressOf(props));
    saved({ text: "The lot is taken back." });
  };
  const rest = (
    <>
      <TieChoices {...props} />
      <Subheading>The working</Subheading>
      <TieWorking tie={tie} />
      {tie.entered_lot && <ActionButton run={takeBack}>The lot was entered wrongly</ActionButton>}
    </>
  );
  return (
    <>
      <table class="ranking">
        <caption class="unseen">The order once the tie is split</caption>
        <tbody>
          {tie.contestants.map((each) => (
            <tr key={each.id}>
              <td>
                <b>{each.place ? words.place(each.place, false) : "?"}</b>
              </td>
              <td class="players">
                {tiedName(each)}
                {each.verdict && <p class="quiet">{each.verdict}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {tie.awaiting_lots.map((among) => (
        <LotForm key={among.join()} {...props} among={among} />
      ))}
      {folded ? (
        <details>
          <summary>
            <u>The working, and announcing it</u>
          </summary>
          <div class="stack">{rest}</div>
        </details>
      ) : (
        rest
      )}
    </>
  );
}

function TieChoices(props: TieProps) {
  const { prize, restart, with_handicaps, contestants } = props.tie;
  const saved = useSaved();
  const attempt = useAttempt();
  const choose = (change: Partial<Api["TieChoices"]>, text: string) =>
    attempt.run(async () => {
      const before = {
        ...addressOf(props),
        prize,
        restart,
        with_handicaps: with_handicaps ?? true,
      };
      await post("/console/ties/choices", { ...before, ...change });
      saved({ text, undo: () => post("/console/ties/choices", before) });
    });
  return (
    <>
      <Choice
        label="What should the results and the display say?"
        look="long"
        options={PRIZES}
        value={prize}
        onChoose={(chosen) =>
          choose({ prize: chosen }, `The verdict is ${chosen ? "" : "not "}published.`)
        }
        show={(each) => (each ? PRIZE_WORDS[each] : "Nothing")}
      />
      <p class="quiet">The place stays shared for masterpoints, competitions and uploads.</p>
      {with_handicaps != null && (
        <Choice
          label="The tests go by the scores"
          look="long"
          options={[true, false]}
          value={with_handicaps}
          onChoose={(chosen) => choose({ with_handicaps: chosen }, "The tie is worked out again.")}
          show={(each) => (each ? "With handicaps" : "Without handicaps")}
        />
      )}
      {contestants.length > 2 && (
        <Choice
          label="When a test separates only some of them, the rest"
          look="long"
          options={[true, false]}
          value={restart}
          onChoose={(chosen) => choose({ restart: chosen }, "The tie is worked out again.")}
          show={(each) => (each ? "Start again" : "Go on to the next test")}
        />
      )}
      <ProblemNotice problem={attempt.problem} />
    </>
  );
}

function LotForm(props: TieProps & { among: string[] }) {
  const { tie, among } = props;
  const saved = useSaved();
  const attempt = useAttempt();
  const [order, setOrder] = useState<string[]>();
  const send = async (drawn: boolean) => {
    await post("/console/ties/lot", { ...addressOf(props), among: order ?? among, drawn });
    saved({ text: drawn ? "The lot is drawn, and kept." : "The lot is kept." });
  };
  /** Choosing somebody for a position exchanges them with whoever was there. */
  const swap = (one: string, other: string) =>
    setOrder(order?.map((each) => (each === one ? other : each === other ? one : each)));
  return (
    <div class="notice stack">
      <p>
        No test separates{" "}
        {among.length < tie.contestants.length
          ? among.map((id) => nameIn(tie, id)).join("; ")
          : "them"}
        . If one must come first, it goes by lot. A lot is drawn only once.
      </p>
      {order ? (
        <Form
          attempt={attempt}
          submit={() => send(false)}
          buttons={
            <>
              <button class="primary">Keep this order</button>
              <button type="button" onClick={() => setOrder(undefined)}>
                Cancel
              </button>
            </>
          }
        >
          {order.map((id, index) => (
            <Select
              key={index}
              label={`Drawn ${words.place(index + 1, false)}`}
              options={among}
              value={id}
              onChoose={(chosen) => swap(id, chosen)}
              show={(each) => nameIn(tie, each)}
            />
          ))}
        </Form>
      ) : (
        <div class="buttons">
          <ActionButton primary run={() => send(true)}>
            Draw lots
          </ActionButton>
          <button type="button" onClick={() => setOrder(among)}>
            We drew in the room
          </button>
        </div>
      )}
    </div>
  );
}
