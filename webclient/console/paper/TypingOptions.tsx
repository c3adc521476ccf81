/** How the club's scorer likes to type. */
import { useState } from "preact/hooks";
import { Check, Heading } from "../core/Controls";
import { FetchForEditing } from "../editing/FetchForEditing";
import { keysOf } from "../core/phrases";
import type { SectionProps } from "../sessions/currentSession";
import { PATH, Saving, type View } from "../settings/SettingsForm";

const OPTIONS = {
  fill_pairs: "Fill in the pair numbers from the movement",
  no_last_zero: "Leave off the last zero: 42 means 420",
  sort_by_ns: "Sort lines by North–South pair, not by round",
};

export function TypingOptions({ session, section }: SectionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("paper", section.label), "Travellers"]}>Typing options</Heading>
      <FetchForEditing<View> path={PATH}>{(view) => <Choices view={view} />}</FetchForEditing>
    </div>
  );
}

function Choices({ view }: { view: View }) {
  const [paper, setPaper] = useState(view.settings.paper);
  const [contracts, setContracts] = useState(view.settings.club.publish_contracts);
  const club = { ...view.settings.club, publish_contracts: contracts };
  return (
    <Saving view={view} words={OPTIONS} change={{ paper, club }}>
      {keysOf(OPTIONS).map((name) => (
        <Check
          key={name}
          label={OPTIONS[name]}
          on={paper[name]}
          onChange={(on) => setPaper({ ...paper, [name]: on })}
        />
      ))}
      <Check
        label="Leave out contracts, here and in the published results"
        on={!contracts}
        onChange={(on) => setContracts(!on)}
      />
    </Saving>
  );
}
