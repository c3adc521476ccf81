/** Tops up, refunds or corrects a prepaid balance. */
import { type Api, post, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { useSaved } from "../core/live";
import { keysOf } from "../core/phrases";
import { today } from "../core/times";
import { METHOD_NAMES, type Method, MONEY_METHODS, moneyIn, parseMoney } from "./amounts";

const CHANGES = {
  top_up: { name: "Top up", amount: "Amount paid in", done: "Topped up by" },
  refund: { name: "Refund", amount: "Amount given back", done: "Refunded" },
  correction: { name: "Correct", amount: "What the balance should be", done: "Corrected to" },
};

export function BalanceForm({ account }: { account: Api["AccountView"] }) {
  const saved = useSaved();
  const { person, currency, prepaid } = account;
  const [kind, setKind] = useDraft<keyof typeof CHANGES>("change", "top_up");
  const [method, setMethod] = useDraft<Method>("method", "cash");
  const [date, setDate] = useDraft("date", today().date);
  // The balance is noted when typing begins, so that the same top-up on another phone is noticed.
  const [typed, setTyped] = useDraft("amount", { text: "", seen: prepaid });
  const submit = async () => {
    const amount = parseMoney(typed.text, currency, "amount");
    if (!date) throw new Problem("Give the date.", 422, "date");
    const change = { kind, amount, method, date, prepaid: typed.seen };
    setTyped({ ...typed, seen: prepaid });
    const { id } = await post("/console/money/balances/{person}", change, { person });
    setTyped({ text: "", seen: prepaid });
    saved({
      text: `${CHANGES[kind].done} ${moneyIn(currency)(amount)}.`,
      undo: () => post("/console/money/balances/{person}/undo", { id }, { person }),
    });
  };
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={<button>Save</button>} minor>
      <Choice
        label="Change the prepaid balance"
        options={keysOf(CHANGES)}
        value={kind}
        onChoose={setKind}
        show={(each) => CHANGES[each].name}
      />
      <Field
        label={CHANGES[kind].amount}
        hint={kind === "correction" ? "No money changes hands." : undefined}
        name="amount"
        value={typed.text}
        onInput={(text) => setTyped({ text, seen: typed.text ? typed.seen : prepaid })}
      />
      {kind !== "correction" && (
        <Choice<Method>
          label="How?"
          look="long"
          options={MONEY_METHODS}
          value={method}
          onChoose={setMethod}
          show={(each) => METHOD_NAMES[each]}
        />
      )}
      <Field label="Date" type="date" name="date" value={date} onInput={setDate} />
    </Form>
  );
}
