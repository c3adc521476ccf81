/** Shows how full the box's Wi-Fi is, and edits its settings. */
import { useEffect, useState } from "preact/hooks";
import { type Api, apiUrl, get, post, Problem } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import { Choice, Select } from "../core/Controls";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import { FetchForEditing, useReloadForm } from "../editing/FetchForEditing";
import type { FieldWords } from "../editing/fieldWords";
import { useDraft } from "../core/drafts";
import { Subheading } from "../core/Heading";
import { InEnglish } from "../core/InEnglish";
import { useSaved } from "../core/live";
import { range } from "../core/wording/phrases";
import { href } from "../core/route";
import { RejoinWifi } from "./RejoinWifi";
import { deviceCountInWords, WifiDevices } from "./WifiDevices";

type Network = Api["VersionedNetwork"];

const RADIO_STATES = {
  starting: tContext("state of a Wi-Fi radio", "Starting"),
  down: t("Not working"),
};
const CABLE_USES = {
  uplink: [t("Nothing, or a network with internet"), t("Players’ phones cannot reach it.")],
  "access-point": [
    t("The club’s own access point"),
    t("The box hands out addresses on the cable, which would upset anybody else’s network."),
  ],
};
const WORDS: FieldWords<Network> = {
  name: t("Network’s name"),
  password: t("Wi-Fi password"),
  country: t("Country"),
  channel: t("Channel of the first radio"),
  ethernet: [t("What is on the network cable?"), (use) => CABLE_USES[use][0] ?? ""],
  device_limit: [t("Device limit"), (limit) => String(limit || "")],
  address: t("The box’s address"),
};

export function Wifi({ wifi }: { wifi: Api["Wifi"] }) {
  const [renamed, setRenamed] = useState<Network>();
  // Coming back from a failed change, the form starts again from what is really in use.
  useEffect(() => {
    if (wifi.rolled_back) setRenamed(undefined);
  }, [wifi.rolled_back]);
  if (renamed) {
    return (
      <RejoinWifi {...renamed}>
        <p>
          {tRich(
            "If your phone will not ask for the password, tell it to forget the network. Then print new <link>table cards</link>.",
            { link: (text) => <a href={href("settings", "phones")}>{text}</a> },
          )}
        </p>
      </RejoinWifi>
    );
  }
  return (
    <div class="columns even">
      <div class="stack">
        <section class="card stack">
          <div>
            <div class="spread">
              <Subheading>{t("Devices connected")}</Subheading> <b>{deviceCountInWords(wifi)}</b>
            </div>
            {wifi.limit && (
              <span class="bar">
                <span style={{ width: `${Math.min(100, (100 * wifi.devices) / wifi.limit)}%` }} />
              </span>
            )}
          </div>
          <RadioList wifi={wifi} />
        </section>
        <WifiDevices />
      </div>
      <section class="card stack">
        <Subheading>{t("Settings")}</Subheading>
        <FetchForEditing
          key={wifi.rolled_back}
          url={apiUrl("/console/box/network")}
          secret="password"
        >
          {(network) => <NetworkForm stored={network} onRenamed={setRenamed} />}
        </FetchForEditing>
      </section>
    </div>
  );
}

function RadioList({ wifi: { state, radios, external, devices } }: { wifi: Api["Wifi"] }) {
  if (state === "starting") return <p class="quiet">{t("The Wi-Fi is starting.")}</p>;
  if (!radios.length && !external) return <p class="quiet">{t("The box has found no radio.")}</p>;
  const onCable = radios.reduce((left, each) => left - each.devices, devices);
  return (
    <>
      <ul class="wifi-radios">
        {radios.map((each, index) => (
          <li key={index} class="spread">
            <span>
              {each.kind === "usb"
                ? t("USB adapter, channel {channel}", { channel: each.channel })
                : t("Built-in radio, channel {channel}", { channel: each.channel })}
            </span>
            <span class="quiet">
              {each.state === "up"
                ? t("{devices} of {limit}", { devices: each.devices, limit: each.limit })
                : RADIO_STATES[each.state]}
            </span>
          </li>
        ))}
        {external && (
          <li class="spread">
            <span>{t("Access point on the cable")}</span>
            <span class="quiet">{onCable}</span>
          </li>
        )}
      </ul>
      <p class="quiet">
        {tRich(
          "For more devices, plug in <link>a USB Wi-Fi adapter</link>. That can be done during play.",
          {
            link: (text) => (
              <a href="/manual/wifi.html#adding-a-radio" target="_blank" rel="noopener">
                {text}
                <InEnglish />
              </a>
            ),
          },
        )}
      </p>
    </>
  );
}

interface FormProps {
  stored: Network;
  onRenamed: (network: Network) => void;
}

function NetworkForm({ stored, onRenamed }: FormProps) {
  const saved = useSaved();
  const readAgain = useReloadForm();
  const [password, setPassword] = useState(stored.password); // It is never kept in a draft.
  const [others, setOthers] = useDraft("network", { ...stored, password: "" });
  const network = { ...others, password };
  const setNetwork = (to: Network) => setOthers({ ...to, password: "" });
  const [limit, setLimit] = useDraft("device limit", String(stored.device_limit || ""));
  const bind = fieldBinder(network, setNetwork);
  const renamed = network.name !== stored.name || network.password !== stored.password;
  const submit = async (choices: ConflictChoices) => {
    if (!/^\d*$/.test(limit.trim())) throw new Problem(t("Enter a number."), 422, "device_limit");
    // The Wi-Fi restarts after the save, so anybody else's new name or password is read first.
    const now = await get(apiUrl("/console/box/network"));
    const kept = (field: "name" | "password") =>
      network[field] === stored[field] || choices.keptStored(field) ? now[field] : network[field];
    await post("/console/box/network", {
      ...choices.addedTo(network),
      device_limit: Number(limit),
    });
    if (kept("name") !== now.name || kept("password") !== now.password) {
      onRenamed({ ...network, name: kept("name"), password: kept("password") });
      return saved();
    }
    saved({ text: t("Wi-Fi settings saved.") });
    await readAgain();
  };
  const buttons = <button class="primary">{t("Save and restart the Wi-Fi")}</button>;
  return (
    <EditForm words={WORDS} submit={submit} buttons={buttons}>
      <Field label={t("Network’s name")} {...bind("name")} />
      <Field
        label={t("Wi-Fi password")}
        hint={t("It goes on the table cards.")}
        name="password"
        value={password}
        onInput={setPassword}
      />
      <details>
        <summary>
          <u>{t("Country, channel and cable")}</u>
        </summary>
        <div class="stack">
          <Field
            label={t("Country")}
            hint={t("Two letters: GB, IE, US, AU…")}
            {...bind("country")}
          />
          <Select
            label={t("Channel of the first radio")}
            options={range(1, 13)}
            value={network.channel}
            onChoose={(channel) => setNetwork({ ...network, channel })}
            show={(channel) =>
              [1, 6, 11].includes(channel) ? t("{channel} (recommended)", { channel }) : channel
            }
          />
          <Choice
            label={t("What is on the network cable?")}
            look="cards"
            options={["uplink", "access-point"] as const}
            value={network.ethernet}
            onChoose={(ethernet) => setNetwork({ ...network, ethernet })}
            show={(use) => (
              <>
                <b>{CABLE_USES[use][0]}</b> {CABLE_USES[use][1]}
              </>
            )}
          />
          <Field
            label={t("Device limit")}
            hint={t(
              "What each radio takes, or else your access point. It never raises the built-in radio’s limit. Leave it empty unless you have counted.",
            )}
            name="device_limit"
            value={limit}
            onInput={setLimit}
            digits
          />
        </div>
      </details>
      {renamed && (
        <p class="notice">
          {t(
            "Every phone, yours too, will have to join again, and the table cards will need reprinting.",
          )}
        </p>
      )}
    </EditForm>
  );
}
