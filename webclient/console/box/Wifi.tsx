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
import { Rejoin } from "./Rejoin";
import { connected, WifiDevices } from "./WifiDevices";

const PATH = `${BOX}/network`;
const NOT_UP = { starting: "Starting", down: "Not working" };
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
        <Equipment wifi={wifi} />
      </section>
      <WifiDevices />
      <h2>Settings</h2>
      <Fetch<Api["Network"]> path={PATH}>
        {(network) => (
          <NetworkForm key={JSON.stringify(network)} stored={network} onRenamed={setRenamed} />
        )}
      </Fetch>
    </>
  );
}

function Equipment({ wifi: { state, radios, external, devices } }: { wifi: Api["Wifi"] }) {
  if (state === "starting") return <p class="quiet">The Wi-Fi is starting.</p>;
  if (!radios.length && !external) return <p class="quiet">The box has found no radio.</p>;
  const onCable = radios.reduce((left, each) => left - each.devices, devices);
  return (
    <>
      <ul class="wifi-devices">
        {radios.map((each, index) => (
          <li key={index}>
            <span>
              {each.kind === "usb" ? "USB adapter" : "Built-in radio"}, channel {each.channel}
            </span>
            <span class="quiet">
              {each.state === "up" ? `${each.devices} of ${each.limit}` : NOT_UP[each.state]}
            </span>
          </li>
        ))}
        {external && (
          <li>
            <span>Access point on the cable</span>
            <span class="quiet">{onCable}</span>
          </li>
        )}
      </ul>
      <p class="quiet">
        For more devices, plug in{" "}
        <a href="/manual/wifi.html#adding-a-radio" target="_blank" rel="noopener">
          a USB Wi-Fi adapter
        </a>
        . That can be done during play.
      </p>
    </>
  );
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
            label="Channel of the first radio"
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
            hint="What each radio takes, or else your access point. It never raises the built-in radio’s limit. Leave it empty unless you have counted."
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
