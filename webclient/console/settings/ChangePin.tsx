/** Lets the director change the PIN, or sign out. */
import { useState } from "preact/hooks";
import { post } from "../../shared/api";
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton } from "../core/Controls";
import { confirmedPin, NewPinFields, EMPTY_PIN } from "../access/SignIn";
import { useSaved } from "../core/live";

export function ChangePin() {
  const saved = useSaved();
  const [pin, setPin] = useState(EMPTY_PIN);
  const submit = async () => {
    await post("/console/pin", { pin: confirmedPin(pin) });
    setPin(EMPTY_PIN);
    saved({ text: "The PIN is changed." });
  };
  const change = <button class="primary">Change the PIN</button>;
  return (
    <>
      <Form attempt={useAttempt()} submit={submit} buttons={change}>
        <p>Changing the PIN signs out every other phone and computer.</p>
        <NewPinFields value={pin} set={setPin} />
      </Form>
      <section class="card stack">
        <p>This browser stays signed in until you sign out.</p>
        <ActionButton run={() => post("/console/sign-out").then(() => saved())}>
          Sign out
        </ActionButton>
      </section>
    </>
  );
}
