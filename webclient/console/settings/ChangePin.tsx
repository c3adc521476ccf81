/** Changing the PIN, and signing out. */
import { useState } from "preact/hooks";
import { post } from "../../shared/api";
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Action } from "../core/Controls";
import { checkedPin, NewPin, NO_PIN } from "../access/SignIn";
import { useSaved } from "../core/live";

export function Access() {
  const saved = useSaved();
  const [pin, setPin] = useState(NO_PIN);
  const submit = async () => {
    await post("/console/pin", { pin: checkedPin(pin) });
    setPin(NO_PIN);
    saved({ text: "The PIN is changed." });
  };
  const change = <button class="primary">Change the PIN</button>;
  return (
    <>
      <Form attempt={useAttempt()} submit={submit} buttons={change}>
        <p>Changing the PIN signs out every other phone and computer.</p>
        <NewPin value={pin} set={setPin} />
      </Form>
      <section class="card stack">
        <p>This browser stays signed in until you sign out.</p>
        <Action run={() => post("/console/sign-out").then(() => saved())}>Sign out</Action>
      </section>
    </>
  );
}
