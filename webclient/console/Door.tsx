/** The first run, and signing in. */
import { useState } from "preact/hooks";
import { post, Problem } from "../shared/api";
import { binder, Field, Form } from "../shared/Form";
import { useAttempt } from "../shared/requests";
import { useSaved } from "./live";

export const NO_PIN = { pin: "", again: "" };

interface NewPinProps {
  value: typeof NO_PIN;
  set: (value: typeof NO_PIN) => void;
}

export function NewPin({ value, set }: NewPinProps) {
  const bind = binder(value, set);
  const hint = "4 to 12 digits. Give it only to directors and scorers.";
  return (
    <>
      <Field label="New PIN" hint={hint} {...bind("pin")} type="password" digits />
      <Field label="The same PIN again" {...bind("again")} type="password" digits />
    </>
  );
}

export function checkedPin({ pin, again }: typeof NO_PIN): string {
  if (pin !== again) throw new Problem("The two PINs differ. Type them again.", 422, "again");
  return pin;
}

export function SetUp({ dataLost }: { dataLost: boolean }) {
  const saved = useSaved();
  const [name, setName] = useState("");
  const [pin, setPin] = useState(NO_PIN);
  const submit = async () => {
    await post("/set-up", { club_name: name, pin: checkedPin(pin) });
    saved();
  };
  const button = <button class="primary">Set up the club</button>;
  return (
    <div class="card narrow door stack">
      <h1>Welcome to Trickbox</h1>
      {dataLost && (
        <p class="notice bad">The club’s data was damaged, and there was no good backup here.</p>
      )}
      <p>Name your club and choose the director’s PIN. Both can be changed later.</p>
      <p class="quiet">If you have a backup, do this first. You can then restore it under Box.</p>
      <Form attempt={useAttempt()} submit={submit} buttons={button}>
        <Field label="Club’s name" name="club_name" value={name} onInput={setName} focus />
        <NewPin value={pin} set={setPin} />
      </Form>
    </div>
  );
}

export function SignIn() {
  const saved = useSaved();
  const [pin, setPin] = useState("");
  const submit = async () => {
    try {
      await post("/sign-in", { pin });
      saved();
    } finally {
      setPin("");
    }
  };
  const button = <button class="primary">Sign in</button>;
  return (
    <div class="card narrow door stack">
      <h1>Director’s console</h1>
      <Form attempt={useAttempt()} submit={submit} buttons={button}>
        <Field label="PIN" name="pin" value={pin} onInput={setPin} type="password" digits focus />
      </Form>
      <p>
        Not directing? <a href="/">Score a table</a>.
      </p>
    </div>
  );
}
