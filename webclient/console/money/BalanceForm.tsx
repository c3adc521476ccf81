/** Tops up, refunds or corrects a prepaid balance. */
import { type Api, post, Problem } from "../../shared/api";
import { Field, Form } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { useSaved } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import { today } from "../core/wording/times";
import { METHOD_NAMES, type Method, MONEY_METHODS, moneyIn, parseMoney } from "./amounts";

const CHANGES = {
  top_up: {
    name: tContext("change a balance (verb)", "Top up"),
    amount: t("Amount paid in"),
    done: (amount: string) => t("Topped up by {amount}.", { amount }),
  },
  refund: {
    name: tContext("change a balance (verb)", "Refund"),
    amount: t("Amount given back"),
    done: (amount: string) => t("Refunded {amount}.", { amount }),
  },
  correction: {
    name: tContext("change a balance (verb)", "Correct"),
    amount: t("What the balance should be"),
    done: (amount: string) => t("Corrected to {amount}.", { amount }),
  },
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
    if (!date) throw new Problem(t("Give the date."), 422, "date");
    const change = { kind, amount, method, date, prepaid: typed.seen };
    setTyped({ ...typed, seen: prepaid });
    const { id } = await post("/console/money/balances/{person}", change, { person });
    setTyped({ text: "", seen: prepaid });
    saved({
      text: CHANGES[kind].done(moneyIn(currency)(amount)),
      undo: () => post("/console/money/balances/{person}/undo", { id }, { person }),
    });
  };
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={<button>{t("Save")}</button>} minor>
      <Choice
        label={t("Change the prepaid balance")}
        options={keysOf(CHANGES)}
        value={kind}
        onChoose={setKind}
        show={(each) => CHANGES[each].name}
      />
      <Field
        label={CHANGES[kind].amount}
        hint={kind === "correction" ? t("No money changes hands.") : undefined}
        name="amount"
        value={typed.text}
        onInput={(text) => setTyped({ text, seen: typed.text ? typed.seen : prepaid })}
      />
      {kind !== "correction" && (
        <Choice<Method>
          label={t("How?")}
          look="long"
          options={MONEY_METHODS}
          value={method}
          onChoose={setMethod}
          show={(each) => METHOD_NAMES[each]}
        />
      )}
      <Field label={t("Date")} type="date" name="date" value={date} onInput={setDate} />
    </Form>
  );
}
