/** The box's Wi-Fi: who is on it, and its settings. */
import { useEffect, useState } from "preact/hooks";
import { type Api, post, Problem } from "../../shared/api";
import { binder, Field, Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Choice, Select } from "../Controls";
import { Fetch, useSaved } from "../live";
import { range } from "../phrases";
import { href } from "../route";
import { BOX } from "./context";
import { connected } from "./Devices";
import { Rejoin } from "./Rejoin";

const PATH = `${BOX}/network`;
const CABLE = {
  uplink: ["Nothing, or a network with internet", "Players’ phones cannot reach it."],
  "access-point": [
    "The club’s own access point",
    "The box hands out addresses on the cable, which would upset anybody else’s network.",
  ],
};

export function Wifi({ wifi }: { wifi: Api["Wifi"] }) {
  const [renamed, setRenamed] = useState<Api["Network"]>();
  // Coming back from a failed change, the form starts again from what is really in use.
  useEffect(() => {
    if (wifi.rolled_back) setRenamed(undefined);
  }, [wifi.rolled_back]);
  if (renamed) {
    return (
      <Rejoin {...renamed}>
        <p>
          If your phone will not ask for the password, tell it to forget the network. Then print new{" "}
          <a href={href("settings", "phones")}>table cards</a>.
        </p>
      </Rejoin>
    );
  }
  return (
    <>
      <section class="card stack">
        <div>
          <span>
            Devices connected <b>{connected(wifi)}</b>
          </span>
          {wifi.limit && (
            <span class="bar">
              <span style={{ width: `${Math.min(100, (100 * wifi.devices) / wifi.limit)}%` }} />
            </span>
          )}
        </div>
        <p class="quiet">{equipment(wifi)}</p>
      </section>
      <Fetch<Api["Network"]> path={PATH}>
        {(network) => (
          <NetworkForm key={JSON.stringify(network)} stored={network} onRenamed={setRenamed} />
        )}
      </Fetch>
    </>
  );
}

function equipment({ state, radio, external }: Api["Wifi"]): string {
  if (state === "starting") return "The Wi-Fi is starting.";
  if (external) return "An access point is on the cable. How many it takes depends on its make.";
  if (radio === "usb") return "Using the USB Wi-Fi adapter.";
  if (!radio) return "No radio is working.";
  return "Using the built-in radio. For more, plug in a USB Wi-Fi adapter or an access point.";
}

interface FormProps {
  stored: Api["Network"];
  onRenamed: (network: Api["Network"]) => void;
}

function NetworkForm({ stored, onRenamed }: FormProps) {
  const saved = useSaved();
  const [network, setNetwork] = useState(stored);
  const [limit, setLimit] = useState(String(stored.device_limit || ""));
  const bind = binder(network, setNetwork);
  const renamed = network.name !== stored.name || network.password !== stored.password;
  const submit = async () => {
    if (!/^\d*$/.test(limit.trim())) throw new Problem("Enter a number.", 422, "device_limit");
    await post(PATH, { ...network, device_limit: Number(limit) });
    if (renamed) onRenamed(network);
    saved(renamed ? undefined : { text: "Wi-Fi settings saved." });
  };
  const buttons = <button class="primary">Save and restart the Wi-Fi</button>;
  return (
    <Form attempt={useAttempt()} submit={submit} buttons={buttons}>
      <Field label="Network’s name" {...bind("name")} />
      <Field label="Wi-Fi password" hint="It goes on the table cards." {...bind("password")} />
      <details class="card">
        <summary>
          <u>Country, channel and cable</u>
        </summary>
        <div class="stack">
          <Field label="Country" hint="Two letters: GB, IE, US, AU…" {...bind("country")} />
          <Select
            label="Channel"
            options={range(1, 13)}
            value={network.channel}
            onChoose={(channel) => setNetwork({ ...network, channel })}
            show={(channel) => `${channel}${[1, 6, 11].includes(channel) ? " (recommended)" : ""}`}
          />
          <Choice
            label="What is on the network cable?"
            look="cards"
            options={["uplink", "access-point"] as const}
            value={network.ethernet}
            onChoose={(ethernet) => setNetwork({ ...network, ethernet })}
            show={(use) => (
              <>
                <b>{CABLE[use][0]}</b> {CABLE[use][1]}
              </>
            )}
          />
          <Field
            label="Device limit"
            hint="Leave this empty unless you know what your equipment takes."
            name="device_limit"
            value={limit}
            onInput={setLimit}
            digits
          />
        </div>
      </details>
      {renamed && (
        <p class="notice">
          Every phone, yours too, will have to join again, and the table cards will need reprinting.
        </p>
      )}
    </Form>
  );
}
