/** Shows the club's settings, a few on each tab. */
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { Checkbox, Select } from "../core/Controls";
import { Tabs } from "../core/Tabs";
import { CONVENTION_WORDS, ConventionFields } from "../sessions/ConventionFields";
import { FetchForEditing } from "../editing/FetchForEditing";
import { type FieldWords } from "../editing/fieldWords";
import { Fetch } from "../core/live";
import { href, type Route } from "../core/route";
import { timeZones } from "../core/times";
import { MasterpointFields } from "../masterpoints/MasterpointFields";
import { ScaleEditor } from "../masterpoints/ScaleEditor";
import { ScaleList, ScaleNotice } from "../masterpoints/ScaleList";
import { everyScale } from "../masterpoints/scales";
import { NightEditor } from "../nights/NightEditor";
import { NightList } from "../nights/NightList";
import { OwnSettingsNotice } from "../nights/OwnSettingsNotice";
import { ChangePin } from "./ChangePin";
import { TableCards } from "./TableCards";
import { Membership } from "./Membership";
import { PHONE_WORDS, PhoneFields } from "./PhoneFields";
import { SettingsForm, type SettingsView } from "./SettingsForm";
import { TimerSettings } from "./TimerSettings";

const TABS = ["Club", "Nights", "Scoring", "Phones", "Timer", "Members", "Uploads", "PIN"];

export function Settings({ route }: { route: Route }) {
  const [tab = "club", id, action] = route;
  const tabs = TABS.map((each): [string, string] => [href("settings", each.toLowerCase()), each]);
  return (
    <div class="narrow stack">
      <h1>Settings</h1>
      <Tabs label="Settings" tabs={tabs} current={href("settings", tab)} />
      <FetchForEditing key={route.join("/")} url={apiUrl("/console/settings")}>
        {(view) => {
          if (tab === "pin") return <ChangePin />;
          if (tab === "nights" && id) return <NightEditor view={view} id={id} />;
          if (tab === "nights") return <NightList />;
          if (tab === "scoring" && id)
            return <ScaleEditor view={view} id={id} copying={action === "copy"} />;
          if (tab === "scoring") return <ScoringSettings view={view} />;
          if (tab === "members") return <Membership view={view} />;
          if (tab === "timer") return <TimerSettings view={view} />;
          if (tab === "phones") return <PhoneSettings view={view} />;
          return tab === "uploads" ? <UploadSettings view={view} /> : <ClubSettings view={view} />;
        }}
      </FetchForEditing>
    </div>
  );
}

const zoneInWords = (name: string) => name.replace(/_/g, " ") || "Automatic";

const CLUB_WORDS: FieldWords<Api["ClubDetails"] & Pick<SettingsView["settings"], "time_zone">> = {
  name: "Club’s name",
  national_id: "National club number",
  town: "Town",
  county: "County",
  country: "Country",
  time_zone: ["Time zone", zoneInWords],
  bridgewebs_code: "Bridgewebs club code",
  ecats_name: "Club’s name at ECATS",
  contact_name: "Contact’s name",
  contact_phone: "Contact’s telephone",
  contact_email: "Contact’s e-mail",
};

function ClubSettings({ view }: { view: SettingsView }) {
  const [club, setClub] = useState(view.settings.club);
  const [zone, setZone] = useState(view.settings.time_zone);
  const bind = fieldBinder(club, setClub);
  const zones = Array.from(new Set(["", view.settings.time_zone, ...timeZones()])).sort();
  return (
    <SettingsForm view={view} words={CLUB_WORDS} change={{ club, time_zone: zone }}>
      <Field label="Club’s name" {...bind("name")} />
      <Field
        label="National club number"
        hint="From the EBU, WBU or your own national body."
        {...bind("national_id")}
      />
      <Field label="Town" {...bind("town")} />
      <Field label="County" {...bind("county")} />
      <Field label="Country" {...bind("country")} />
      <ScaleNotice view={view} />
      <Select
        label="Time zone"
        options={zones}
        value={zone}
        onChoose={setZone}
        show={zoneInWords}
      />
    </SettingsForm>
  );
}

function ScoringSettings({ view }: { view: SettingsView }) {
  const [conventions, setConventions] = useState(view.settings.conventions);
  return (
    <>
      <SettingsForm view={view} words={CONVENTION_WORDS} change={{ conventions }}>
        <p>These apply to new sessions. A session that has started keeps its own, under Ranking.</p>
        <ConventionFields value={conventions} set={setConventions} />
        <h2>Masterpoints</h2>
        <ScaleNotice view={view} />
        <MasterpointFields value={conventions} set={setConventions} scales={everyScale(view)} />
      </SettingsForm>
      <Fetch url={apiUrl("/console/settings")}>{(now) => <ScaleList view={now} />}</Fetch>
    </>
  );
}

function PhoneSettings({ view }: { view: SettingsView }) {
  const [phones, setPhones] = useState(view.settings.phones);
  return (
    <>
      <SettingsForm view={view} words={PHONE_WORDS} change={{ phones }}>
        <OwnSettingsNotice view={view} part="phones" />
        <PhoneFields value={phones} set={setPhones} />
      </SettingsForm>
      <TableCards address={view.address} />
    </>
  );
}

const UPLOAD_WORDS = { ...CLUB_WORDS, viewer_folder: "Website folder for the deal viewer" };

/** Offers the address that Bridgewebs probably gives a club's documents. It is not confirmed. */
function SuggestedFolder({ code, use }: { code: string; use: (folder: string) => void }) {
  const folder = `https://www.bridgewebs.com/${encodeURIComponent(code)}/`;
  return (
    <div class="notice stack">
      <p>
        On Bridgewebs it is probably <b>{folder}</b>. After the next upload, try a shared link to be
        sure.
      </p>
      <button type="button" onClick={() => use(folder)}>
        Use that address
      </button>
    </div>
  );
}

function UploadSettings({ view }: { view: SettingsView }) {
  const [club, setClub] = useState(view.settings.club);
  const [password, setPassword] = useState("");
  const [folder, setFolder] = useState(view.settings.viewer_folder);
  const code = club.bridgewebs_code.trim();
  const bind = fieldBinder(club, setClub);
  return (
    <SettingsForm
      view={view}
      words={UPLOAD_WORDS}
      change={{ club, viewer_folder: folder }}
      password={password}
    >
      <Checkbox
        label="Show contracts in the published results"
        on={club.publish_contracts}
        onChange={(publish_contracts) => setClub({ ...club, publish_contracts })}
      />
      <h2>Bridgewebs</h2>
      <Field
        label="Club code"
        hint="The last part of your club’s Bridgewebs address."
        {...bind("bridgewebs_code")}
      />
      <Field
        label="Upload password"
        hint={view.has_bridgewebs_password ? "One is saved. Leave this empty to keep it." : ""}
        name="bridgewebs_password"
        value={password}
        onInput={setPassword}
        type="password"
      />
      <h2>Sharing deals</h2>
      <Field
        label={UPLOAD_WORDS.viewer_folder}
        hint="Shared deals open in deal_viewer.htm, which goes up with your results. Give the address of its folder, or leave this empty to offer only BBO and Bridge Solver."
        name="viewer_folder"
        value={folder}
        onInput={setFolder}
      />
      {code && !folder && <SuggestedFolder code={code} use={setFolder} />}
      <h2>ECATS</h2>
      <p>ECATS knows a club by its name and telephone number, so keep them the same each time.</p>
      <Field label="Club’s name at ECATS" hint="Only if it differs." {...bind("ecats_name")} />
      <Field label="Contact’s name" {...bind("contact_name")} />
      <Field label="Contact’s telephone" {...bind("contact_phone")} type="tel" />
      <Field label="Contact’s e-mail" {...bind("contact_email")} type="email" />
    </SettingsForm>
  );
}
