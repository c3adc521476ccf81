/** Keeps a new session's kind of night, details and rules in step while they are being chosen. */
import { useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { weekdayName } from "../../shared/language/dates";
import { t } from "../../shared/language/translate";
import { useDraft } from "../core/drafts";
import { capitalised } from "../core/wording/phrases";
import { timeOfDay, today } from "../core/wording/times";
import { kindOf } from "../eventKinds/registry";
import type { TypedDetails } from "../sessions/DetailFields";
import { DEFAULT_RULES } from "../sessions/RuleFields";
import { likelyNight, weekdayOf } from "./whenHeld";

type Night = Api["RegularNight"];

const BLANK_DETAILS = {
  suffix: "",
  director: "",
  scorer: "",
  ecats_session: "",
  practice: false,
  in_competitions: true,
};

/** What the director has chosen. Whatever is missing follows from the date and the kind of night. */
interface Chosen {
  /** This is an id, or is empty for none. */
  night?: string;
  title?: string;
  rules?: Api["Rules"];
}

/** `titlesInPlay` are those of the sessions that the new one will be played alongside. */
export function useOfferedNight(
  nights: Night[],
  earlier: Api["SessionListing"][],
  titlesInPlay: string[],
) {
  // The clock is read once, so that the offer does not change under the director's finger.
  const [hour] = useState(() => parseInt(timeOfDay(new Date()), 10) % 24);
  const [typed, setTyped] = useDraft("details", () => ({ ...BLANK_DETAILS, date: today().date }));
  const [chosen, setChosen] = useDraft<Chosen>("chosen", {});

  const held = earlier
    .filter(({ details }) => details.date === typed.date && !details.practice)
    .map(({ night, details }) => ({ night, title: details.title }));
  const night =
    chosen.night === undefined
      ? likelyNight(nights, typed.date, hour, held)
      : nights.find((each) => each.id === chosen.night);
  const rules = chosen.rules ?? night?.rules ?? DEFAULT_RULES;
  const weekday = weekdayName(weekdayOf(typed.date || today().date));
  // Translators: The title that a new session is offered, such as "Tuesday Pairs".
  const plainTitle = t("{weekday} {kind}", { weekday, kind: kindOf(rules).label });
  const usualTitle = night?.rules.contest === rules.contest ? night.title : capitalised(plainTitle);
  const title = chosen.title ?? (titlesInPlay.includes(usualTitle) ? t("Second room") : usualTitle);

  return {
    night,
    rules,
    details: { ...typed, title },
    chooseNight: (kind?: Night) => setChosen({ night: kind?.id ?? "" }),
    setRules: (to: Api["Rules"]) => setChosen({ ...chosen, night: night?.id ?? "", rules: to }),
    setDetails: (to: TypedDetails) => {
      setTyped(to);
      if (to.title !== title) setChosen({ ...chosen, title: to.title });
    },
  };
}
