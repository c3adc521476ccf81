/** How this session is scored. It can be changed at any time. */
import { useState } from "preact/hooks";
import { post } from "../../shared/api";
import { Form } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { Heading, Select } from "../Controls";
import { ConventionFields } from "../ConventionFields";
import { useSaved } from "../live";
import { keysOf } from "../phrases";
import { go } from "../route";
import { ScoringFields } from "../RuleFields";
import { isDivided, type Props } from "./shown";

const POOLING = {
  auto: "Together if they play the same boards",
  together: "Together, as one field",
  apart: "Each by itself",
};

export function Scoring({ session }: Props) {
  const saved = useSaved();
  const { path, link } = session;
  const [rules, setRules] = useState(session.rules);
  const [conventions, setConventions] = useState(session.conventions);
  const submit = async () => {
    const before = { rules: session.rules, conventions: session.conventions };
    await post(`${path}/scoring`, { rules, conventions });
    saved({ text: "The session is scored again.", undo: () => post(`${path}/scoring`, before) });
    go(link("ranking"));
  };
  return (
    <div class="narrow stack">
      <Heading back={[link("ranking"), "Ranking"]}>How this session is scored</Heading>
      {session.closed && (
        <p class="notice">
          This session is finished. If you change its scoring, send its files again.
        </p>
      )}
      <Form attempt={useAttempt()} submit={submit} buttons={<button class="primary">Save</button>}>
        <ScoringFields value={rules} set={setRules} />
        {isDivided(session) && (
          <Select
            label="Sections are scored"
            options={keysOf(POOLING)}
            value={rules.sections}
            onChoose={(sections) => setRules({ ...rules, sections })}
            show={(each) => POOLING[each]}
          />
        )}
        <details class="card">
          <summary>
            <u>The finer points</u>
            <span class="quiet">Short boards, averages at IMPs, and the masterpoint scale</span>
          </summary>
          <div class="stack">
            <ConventionFields value={conventions} set={setConventions} />
          </div>
        </details>
      </Form>
    </div>
  );
}
