/** The fields for a masterpoint scale, its level, and the national body's charge code. */
import { useState } from "preact/hooks";
import { type Api, apiUrl } from "../../shared/api";
import { Field } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tContext } from "../../shared/language/translate";
import { Select } from "../core/Controls";
import { useLive } from "../core/live";
import { keysOf } from "../core/wording/phrases";
import {
  levelInWords,
  LEVELS,
  type NamedScale,
  needsUmsCode,
  type Scale,
  scaleInWords,
} from "./scales";

const UMS_CODES = [
  ["10", t("An ordinary club session")],
  ["11", t("Supervised, no masterpoints")],
  ["12", t("Mentored, not graded")],
  ["04", t("Novices, free")],
  ["22", t("Novices, at half charge")],
  ["03", t("The year’s free session")],
  // Translators: The name of a British charity.
  ["06", t("Children in Need")],
  ["20", t("A county event")],
  ["50", t("A blue-point event")],
  ["60", t("A green-point event")],
];
const ANOTHER_CODE = "another";

const meaningOf = (code: string | null) => UMS_CODES.find(([each]) => each === code)?.[1];

interface CodeProps<Code> {
  value: Code;
  set: (code: Code | string) => void;
  /** With the club's usual code given, null can be chosen, and stands for that. */
  usual?: string;
}

export function UmsCodeField<Code extends string | null>({ value, set, usual }: CodeProps<Code>) {
  const [typing, setTyping] = useState(value !== null && !meaningOf(value));
  const choose = (code: string | null) => {
    setTyping(code === ANOTHER_CODE);
    set(code === ANOTHER_CODE ? "" : (code as Code));
  };
  const show = (code: string | null) => {
    if (code === null) return t("The club’s usual ({code})", { code: usual ?? "" });
    return code === ANOTHER_CODE ? t("Another code") : labelled(code, meaningOf(code) ?? "");
  };
  return (
    <>
      <Select
        label={t("UMS code (the EBU’s charge)")}
        options={[...(usual ? [null] : []), ...UMS_CODES.map(([code]) => code ?? ""), ANOTHER_CODE]}
        value={typing ? ANOTHER_CODE : value}
        onChoose={choose}
        show={show}
      />
      {typing && (
        <Field
          label={t("Its two digits")}
          name="ums_code"
          value={value ?? ""}
          onInput={set}
          digits
        />
      )}
    </>
  );
}

type Conventions = Api["Conventions"];

interface Props {
  value: Conventions;
  set: (value: Conventions) => void;
  scales: NamedScale[];
}

const isSame = (one: Scale | null, other: Scale | null) =>
  one?.id === other?.id && scaleInWords(one) === scaleInWords(other);

export function MasterpointFields({ value, set, scales }: Props) {
  const chosen = value.masterpoint_scale ?? null;
  const view = useLive(apiUrl("/console/settings")).value;
  // A session may have figures that the club has since changed, or never had. They stay on offer.
  const [opened] = useState(chosen);
  const listed = scales.map((each) => each.scale);
  const kept = opened && !listed.some((each) => isSame(each, opened)) ? [opened] : [];
  const options = [...kept, ...listed, null];
  const show = (scale: Scale | null) => {
    const name = scales.find((each) => each.scale.id === scale?.id)?.name;
    if (scale && kept.includes(scale))
      return name ? t("{name}, as it was", { name }) : t("This session’s own");
    return name ?? t("None: no masterpoints are awarded");
  };
  return (
    <>
      <Select
        label={t("Masterpoint scale")}
        options={options}
        value={options.find((each) => isSame(each, chosen))}
        onChoose={(masterpoint_scale) => set({ ...value, masterpoint_scale })}
        show={show}
      />
      {chosen && (
        <Select
          label={tContext("of masterpoints", "Level")}
          options={keysOf(LEVELS)}
          value={value.scale}
          onChoose={(scale) => set({ ...value, scale })}
          show={(level) => levelInWords(level, chosen)}
        />
      )}
      {view && needsUmsCode(view, chosen) && (
        <UmsCodeField value={value.ums_code} set={(ums_code) => set({ ...value, ums_code })} />
      )}
    </>
  );
}
