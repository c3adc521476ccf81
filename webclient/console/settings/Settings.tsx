/** The club's settings, a few to a page. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { binder, Field } from "../../shared/Form";
import { Check, Choice, Select, Tabs } from "../core/Controls";
import { CONVENTION_WORDS, ConventionFields } from "../sessions/ConventionFields";
import { FetchForEditing } from "../editing/FetchForEditing";
import { type FieldWords, oneOf } from "../editing/fieldWords";
import { keysOf } from "../core/phrases";
import { href } from "../core/route";
import { timeZones } from "../core/times";
import { Access } from "./ChangePin";
import { Cards } from "./TableCards";
import { Membership } from "./Membership";
import { NIGHT_WORDS, Nights } from "./RegularNights";
import { PATH, Saving, type View } from "./SettingsForm";
import { Timing } from "./TimerSettings";

const TABS = ["Club", "Nights", "Scoring", "Phones", "Timer", "Members", "Uploads", "PIN"];

export function Settings({ tab = "club" }: { tab?: string }) {
  const tabs = TABS.map((each): [string, string] => [href("settings", each.toLowerCase()), each]);
  return (
    <div class="narrow stack">
      <h1>Settings</h1>
      <Tabs label="Settings" tabs={tabs} current={href("settings", tab)} />
      <FetchForEditing<View> key={tab} path={PATH}>
        {(view) => {
          if (tab === "pin") return <Access />;
          if (tab === "nights") return <RegularNights view={view} />;
          if (tab === "scoring") return <Scoring view={view} />;
          if (tab === "members") return <Membership view={view} />;
          if (tab === "timer") return <Timing view={view} />;
          if (tab === "phones") return <Phones view={view} />;
          return tab === "uploads" ? <Uploads view={view} /> : <Club view={view} />;
        }}
      </FetchForEditing>
    </div>
  );
}

const zoneInWords = (name: string) => name.replace(/_/g, " ") || "Automatic";

const CLUB_WORDS: FieldWords<Api["ClubDetails"] & Pick<View["settings"], "time_zone">> = {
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

function Club({ view }: { view: View }) {
  const [club, setClub] = useState(view.settings.club);
  const [zone, setZone] = useState(view.settings.time_zone);
  const bind = binder(club, setClub);
  const zones = Array.from(new Set(["", view.settings.time_zone, ...timeZones()])).sort();
  return (
    <Saving view={view} words={CLUB_WORDS} change={{ club, time_zone: zone }}>
      <Field label="Club’s name" {...bind("name")} />
      <Field
        label="National club number"
        hint="From the EBU, WBU or your own national body."
        {...bind("national_id")}
      />
      <Field label="Town" {...bind("town")} />
      <Field label="County" {...bind("county")} />
      <Field label="Country" {...bind("country")} />
      <Select
        label="Time zone"
        options={zones}
        value={zone}
        onChoose={setZone}
        show={zoneInWords}
      />
    </Saving>
  );
}

function RegularNights({ view }: { view: View }) {
  const [nights, setNights] = useState(view.settings.nights);
  return (
    <Saving view={view} words={NIGHT_WORDS} change={{ nights }}>
      <Nights value={nights} set={setNights} />
    </Saving>
  );
}

function Scoring({ view }: { view: View }) {
  const [conventions, setConventions] = useState(view.settings.conventions);
  return (
    <Saving view={view} words={CONVENTION_WORDS} change={{ conventions }}>
      <p>These apply to new sessions. A session that has started keeps its own, under Ranking.</p>
      <ConventionFields value={conventions} set={setConventions} />
    </Saving>
  );
}

const LEAD = { required: "Always", optional: "May be skipped", off: "Never" };
const HOLD = { never: "At no table", sharing: "At tables that share", always: "At every table" };
const LOST = {
  average: "Average",
  average_minus: "Average minus",
  average_plus: "Average plus",
  not_played: "No score",
};
const PHONE_WORDS: FieldWords<Api["PhoneSettings"]> = {
  lead: oneOf("Ask for the opening lead", LEAD),
  hold: oneOf("Hold the other results back until the round ends", HOLD),
  lost_board: oneOf("For a board that there was no time to play, offer first", LOST),
};
const SHOWN = [
  ["traveller", "The board’s other results"],
  ["place", "Each pair’s place so far"],
  ["percentage", "Each pair’s percentage so far"],
  ["hands", "The hands, makeable contracts and par"],
  ["check_lead", "A warning if the lead does not fit the deal"],
] as const;
const ALLOWED = [
  ["enter_deals", "Enter the cards of a board that was shuffled by hand"],
  ["auctions", "Add its auction to a result"],
] as const;

function Phones({ view }: { view: View }) {
  const [phones, setPhones] = useState(view.settings.phones);
  const check = ([name, label]: (typeof SHOWN | typeof ALLOWED)[number]) => (
    <Check
      key={name}
      label={label}
      on={phones[name]}
      onChange={(on) => setPhones({ ...phones, [name]: on })}
    />
  );
  return (
    <>
      <Saving view={view} words={PHONE_WORDS} change={{ phones }}>
        <Choice
          label="Ask for the opening lead"
          options={["required", "optional", "off"] as const}
          value={phones.lead}
          onChoose={(lead) => setPhones({ ...phones, lead })}
          show={(lead) => LEAD[lead]}
        />
        <fieldset>
          <legend>After each board, show</legend>
          {SHOWN.map(check)}
        </fieldset>
        <fieldset>
          <legend>After each board, a table may</legend>
          {ALLOWED.map(check)}
        </fieldset>
        <Choice
          label="Hold the other results back until the round ends"
          look="long"
          options={keysOf(HOLD)}
          value={phones.hold}
          onChoose={(hold) => setPhones({ ...phones, hold })}
          show={(hold) => HOLD[hold]}
        />
        <Choice
          label="For a board that there was no time to play, offer first"
          look="long"
          options={keysOf(LOST)}
          value={phones.lost_board}
          onChoose={(lost_board) => setPhones({ ...phones, lost_board })}
          show={(lost) => LOST[lost]}
        />
        <fieldset>
          <legend>
            On the <a href="/display">room display</a>, show
          </legend>
          <Check
            label="The ranking during play"
            on={phones.room_ranking}
            onChange={(room_ranking) => setPhones({ ...phones, room_ranking })}
          />
        </fieldset>
      </Saving>
      <Cards address={view.address} />
    </>
  );
}

function Uploads({ view }: { view: View }) {
  const [club, setClub] = useState(view.settings.club);
  const [password, setPassword] = useState("");
  const bind = binder(club, setClub);
  return (
    <Saving view={view} words={CLUB_WORDS} change={{ club }} password={password}>
      <Check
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
      <h2>ECATS</h2>
      <p>ECATS knows a club by its name and telephone number, so keep them the same each time.</p>
      <Field label="Club’s name at ECATS" hint="Only if it differs." {...bind("ecats_name")} />
      <Field label="Contact’s name" {...bind("contact_name")} />
      <Field label="Contact’s telephone" {...bind("contact_phone")} type="tel" />
      <Field label="Contact’s e-mail" {...bind("contact_email")} type="email" />
    </Saving>
  );
}
