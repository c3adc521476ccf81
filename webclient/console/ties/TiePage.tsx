/** Splits one tie: its result, any lot that it needs, whether it is published, and the working. */
import { Dices, Scale } from "lucide-preact";
import { type Api, post } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { t } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import type { ApiUrl } from "../../shared/routes";
import { words } from "../../shared/words";
import { ActionButton, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading, Subheading } from "../core/Heading";
import { Fetch, useSavedKeepingDraft } from "../core/live";
import { withSemicolons } from "../core/wording/punctuation";
import { Empty } from "../core/States";
import { nameIn, tiedName, TieWorking } from "./TieWorking";

type Tie = Api["TieView"];
type Owner = { session: string } | { event: string };
interface TieProps {
  tie: Tie;
  owner: Owner;
}

const PRIZES = [null, "trophy", "place"] as const;
const PRIZE_WORDS = { trophy: t("Who takes the trophy"), place: t("Who takes each place") };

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
          <div class="stack">
            <Heading back={back}>{tie?.title ?? t("That tie has gone")}</Heading>
            {tie ? (
              <TieDetail tie={tie} owner={owner} />
            ) : (
              <Empty icon={Scale} title={t("There is nothing to split")}>
                {t("A score has changed, or a session has been reopened.")}
              </Empty>
            )}
          </div>
        );
      }}
    </Fetch>
  );
}

/** With `folded`, it is part of another screen, and the working is shown only when asked for. */
export function TieDetail({ folded, ...props }: TieProps & { folded?: boolean }) {
  const { tie } = props;
  const saved = useSavedKeepingDraft();
  const { entered_lot } = tie;
  const takeBack = async (among: string[]) => {
    await post("/console/ties/lot/remove", addressOf(props));
    saved({
      text: t("The lot is taken back."),
      undo: () => post("/console/ties/lot", { ...addressOf(props), among, drawn: false }),
    });
  };
  const result = (
    <>
      <div class="data-table">
        <table class="ranking">
          <caption class="unseen">{t("The order once the tie is split")}</caption>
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
      </div>
      {tie.awaiting_lots.map((among) => (
        <Lot key={among.join()} {...props} among={among} primary={!folded} />
      ))}
    </>
  );
  const working = (
    <>
      <Subheading>{t("The working")}</Subheading>
      <TieWorking tie={tie} />
      {entered_lot && (
        <ActionButton danger run={() => takeBack(entered_lot)}>
          {t("The lot was entered wrongly")}
        </ActionButton>
      )}
    </>
  );
  return folded ? (
    <>
      {result}
      <details>
        <summary>
          <u>{t("The working, and announcing it")}</u>
        </summary>
        <div class="stack">
          <TieChoices {...props} />
          {working}
        </div>
      </details>
    </>
  ) : (
    <div class="columns even">
      <div class="stack">
        {result}
        <TieChoices {...props} />
      </div>
      <div class="stack">{working}</div>
    </div>
  );
}

function TieChoices(props: TieProps) {
  const { prize, restart, with_handicaps, contestants } = props.tie;
  const saved = useSavedKeepingDraft();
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
    <div class="card stack">
      <Choice
        label={t("What should the results and the display say?")}
        look="long"
        options={PRIZES}
        value={prize}
        onChoose={(chosen) =>
          choose(
            { prize: chosen },
            chosen ? t("The verdict is published.") : t("The verdict is not published."),
          )
        }
        show={(each) => (each ? PRIZE_WORDS[each] : t("Nothing"))}
      />
      <p class="quiet">{t("The place stays shared for masterpoints, competitions and uploads.")}</p>
      {with_handicaps != null && (
        <Choice
          label={t("The tests go by the scores")}
          look="long"
          options={[true, false]}
          value={with_handicaps}
          onChoose={(chosen) =>
            choose({ with_handicaps: chosen }, t("The tie is worked out again."))
          }
          show={(each) => (each ? t("With handicaps") : t("Without handicaps"))}
        />
      )}
      {contestants.length > 2 && (
        <Choice
          label={t("When a test separates only some of them, the rest")}
          look="long"
          options={[true, false]}
          value={restart}
          onChoose={(chosen) => choose({ restart: chosen }, t("The tie is worked out again."))}
          show={(each) => (each ? t("Start again") : t("Go on to the next test"))}
        />
      )}
      <ProblemNotice problem={attempt.problem} />
    </div>
  );
}

/** Draws a lot, or takes one that was drawn in the room. It is not a form, as it may be inside one. */
function Lot(props: TieProps & { among: string[]; primary: boolean }) {
  const { tie, among, primary } = props;
  const saved = useSavedKeepingDraft();
  const [order, setOrder] = useDraft<string[] | undefined>(`lot among ${among.join()}`, undefined);
  const send = async (drawn: boolean) => {
    await post("/console/ties/lot", { ...addressOf(props), among: order ?? among, drawn });
    setOrder(undefined);
    saved({ text: drawn ? t("The lot is drawn, and kept.") : t("The lot is kept.") });
  };
  /** Choosing somebody for a position exchanges them with whoever was there. */
  const swap = (one: string, other: string) =>
    setOrder(order?.map((each) => (each === one ? other : each === other ? one : each)));
  return (
    <div class="notice stack">
      <p>
        {among.length < tie.contestants.length
          ? t("No test separates {names}.", {
              names: withSemicolons(among.map((id) => nameIn(tie, id))),
            })
          : t("No test separates them.")}{" "}
        {t("If one must come first, it goes by lot. A lot is drawn only once.")}
      </p>
      {order ? (
        <>
          {order.map((id, index) => (
            <Select
              key={index}
              // Translators: {place} is "1st" or "2nd", in the drawing of lots.
              label={t("Drawn {place}", { place: words.place(index + 1, false) })}
              options={among}
              value={id}
              onChoose={(chosen) => swap(id, chosen)}
              show={(each) => nameIn(tie, each)}
            />
          ))}
          <div class="buttons">
            <ActionButton primary={primary} run={() => send(false)}>
              {t("Keep this order")}
            </ActionButton>
            <button type="button" onClick={() => setOrder(undefined)}>
              {t("Cancel")}
            </button>
          </div>
        </>
      ) : (
        <div class="buttons">
          <ActionButton primary={primary} run={() => send(true)}>
            <Dices /> {t("Draw lots")}
          </ActionButton>
          <button type="button" onClick={() => setOrder(among)}>
            {t("We drew in the room")}
          </button>
        </div>
      )}
    </div>
  );
}
