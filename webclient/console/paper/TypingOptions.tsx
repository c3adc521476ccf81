/** Edits the club's options for typing travellers. */
import { apiUrl } from "../../shared/api";
import { Checkbox } from "../core/Controls";
import { Heading } from "../core/Heading";
import { FetchForEditing } from "../editing/FetchForEditing";
import { useDraft } from "../core/drafts";
import { keysOf } from "../core/phrases";
import type { SectionProps } from "../sessions/currentSession";
import { SettingsForm, type SettingsView } from "../settings/SettingsForm";

const optionLabels = (noun: string) => ({
  fill_pairs: `Fill in the ${noun} numbers from the movement`,
  no_last_zero: "Leave off the last zero: 42 means 420",
  sort_by_ns: `Sort lines by North–South ${noun}, not by round`,
});

export function TypingOptions({ session, section }: SectionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("paper", section.label), "Travellers"]}>Typing options</Heading>
      <FetchForEditing url={apiUrl("/console/settings")}>
        {(view) => (
          <TypingOptionsForm view={view} noun={session.kind.travellerNoun ?? session.kind.noun} />
        )}
      </FetchForEditing>
    </div>
  );
}

function TypingOptionsForm({ view, noun }: { view: SettingsView; noun: string }) {
  const labels = optionLabels(noun);
  const [paper, setPaper] = useDraft("paper", view.settings.paper);
  const [contracts, setContracts] = useDraft("contracts", view.settings.club.publish_contracts);
  const club = { ...view.settings.club, publish_contracts: contracts };
  return (
    <SettingsForm view={view} words={labels} change={{ paper, club }}>
      {keysOf(labels).map((name) => (
        <Checkbox
          key={name}
          label={labels[name]}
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
