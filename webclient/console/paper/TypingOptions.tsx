/** Edits the club's options for typing travellers. */
import { useState } from "preact/hooks";
import { apiUrl } from "../../shared/api";
import { Checkbox, Heading } from "../core/Controls";
import { FetchForEditing } from "../editing/FetchForEditing";
import { keysOf } from "../core/phrases";
import type { SectionProps } from "../sessions/currentSession";
import { SettingsForm, type SettingsView } from "../settings/SettingsForm";

const OPTIONS = {
  fill_pairs: "Fill in the pair numbers from the movement",
  no_last_zero: "Leave off the last zero: 42 means 420",
  sort_by_ns: "Sort lines by North–South pair, not by round",
};

export function TypingOptions({ session, section }: SectionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("paper", section.label), "Travellers"]}>Typing options</Heading>
      <FetchForEditing url={apiUrl("/console/settings")}>
        {(view) => <TypingOptionsForm view={view} />}
      </FetchForEditing>
    </div>
  );
}

function TypingOptionsForm({ view }: { view: SettingsView }) {
  const [paper, setPaper] = useState(view.settings.paper);
  const [contracts, setContracts] = useState(view.settings.club.publish_contracts);
  const club = { ...view.settings.club, publish_contracts: contracts };
  return (
    <SettingsForm view={view} words={OPTIONS} change={{ paper, club }}>
      {keysOf(OPTIONS).map((name) => (
        <Checkbox
          key={name}
          label={OPTIONS[name]}
          on={paper[name]}
          onChange={(on) => setPaper({ ...paper, [name]: on })}
        />
      ))}
      <Checkbox
        label="Leave out contracts, here and in the published results"
        on={!contracts}
        onChange={(on) => setContracts(!on)}
      />
    </SettingsForm>
  );
}
