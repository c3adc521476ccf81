/** Edits one of the club's own masterpoint scales, or a copy of one that comes with Trickbox. */
import { Plus, SearchX, Trash2 } from "lucide-preact";
import { Field } from "../../shared/Form";
import { t, tContext } from "../../shared/language/translate";
import { ActionButton, Checkbox, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { keysOf } from "../core/wording/phrases";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { newId, SettingsForm, type SettingsView, useRemoval } from "../settings/SettingsForm";
import { SettingsSection } from "../settings/SettingsSection";
import { ScalePreview } from "./ScalePreview";
import {
  EVENT_FORMS,
  everyScale,
  HIGHER_LEVELS,
  LEVELS,
  type NamedScale,
  ROUNDING,
  scaleFrom,
  scaleInWords,
  type TypedBand,
  typedFrom,
} from "./scales";

const FORM_WORDS = {
  one_winner: [t("Pairs, with one winner"), t("Fewest tables")],
  two_winners: [t("Pairs, with two winners"), t("Fewest tables")],
  teams: [t("Teams"), t("Fewest teams")],
  individual: [t("Individual"), t("Fewest players")],
} as const;

const LIST = href("settings", "scoring");

const namedInWords = (named: NamedScale | null) =>
  named ? `${named.name}\n${scaleInWords(named.scale)}` : t("Removed");

interface Props {
  view: SettingsView;
  id: string;
  copying: boolean;
}

export function ScaleEditor({ view, id, copying }: Props) {
  const opened = everyScale(view).find((each) => each.scale.id === id);
  if (opened) {
    const isOwn = !copying && view.settings.scales.includes(opened);
    return <ScaleForm view={view} opened={opened} isOwn={isOwn} />;
  }
  return (
    <Empty
      icon={SearchX}
      title={t("That scale has been removed")}
      actions={
        <a class="button" href={LIST}>
          {t("See the others")}
        </a>
      }
    />
  );
}

interface FormProps {
  view: SettingsView;
  opened: NamedScale;
  /** Otherwise a copy is being made. */
  isOwn: boolean;
}

function ScaleForm({ view, opened, isOwn }: FormProps) {
  const { scales, conventions } = view.settings;
  const [name, setName] = useDraft("name", isOwn ? opened.name : "");
  const [typed, setTyped] = useDraft("scale", () =>
    typedFrom(isOwn ? opened.scale : { ...opened.scale, id: newId() }),
  );
  const [makeUsual, setMakeUsual] = useDraft("make usual", !isOwn);
  const remove = useRemoval(view, LIST);
  const figure = (field: string) => ({
    name: field,
    value: typed.figures[field] ?? "",
    onInput: (text: string) => setTyped({ ...typed, figures: { ...typed.figures, [field]: text } }),
  });
  const change = () => {
    const named = { name, scale: scaleFrom(typed) };
    return {
      scales: isOwn ? scales.map((each) => (each === opened ? named : each)) : [...scales, named],
      conventions: makeUsual ? { ...conventions, masterpoint_scale: named.scale } : conventions,
    };
  };
  const others = scales.filter((each) => each !== opened);
  const words = {
    [typed.id]: [name, namedInWords],
    name: t("Name"),
    scale: [t("Figures"), scaleInWords],
    masterpoint_scale: [t("Scale for new sessions"), scaleInWords],
  } as const;
  return (
    <>
      <Heading
        back={[LIST, t("Scoring")]}
        menu={
          isOwn && (
            <ActionButton danger run={() => remove(opened.name, { scales: others })}>
              <Trash2 /> {t("Remove this scale")}
            </ActionButton>
          )
        }
      >
        {isOwn ? opened.name : t("A copy of {name}", { name: opened.name })}
      </Heading>
      <SettingsForm view={view} words={words} change={change} leaveFor={LIST}>
        <SettingsSection
          title={t("The scale")}
          about={t("Sessions that have already started keep the figures that they started with.")}
        >
          <Field label={t("Name")} name="name" value={name} onInput={setName} focus={!isOwn} />
          {conventions.masterpoint_scale?.id !== typed.id && (
            <Checkbox label={t("Use it for new sessions")} on={makeUsual} onChange={setMakeUsual} />
          )}
        </SettingsSection>
        <SettingsSection
          title={t("Who gets an award")}
          about={t(
            "Each band runs up to the next, and a shorter session than any has no awards. Leave the highest award empty if there is no limit.",
          )}
        >
          <Bands value={typed.bands} set={(bands) => setTyped({ ...typed, bands })} />
        </SettingsSection>
        <SettingsSection
          title={t("How much")}
          about={t("The last place awarded gets one step, and each place above it one more.")}
        >
          {EVENT_FORMS.map((form) => (
            <fieldset key={form}>
              <legend>{FORM_WORDS[form][0]}</legend>
              <div class="scale-figures">
                <Field
                  label={tContext("of masterpoints", "Step")}
                  {...figure(`${form}.step`)}
                  digits
                />
                <Field label={t("Lowest award")} {...figure(`${form}.least`)} digits />
                <Field label={FORM_WORDS[form][1]} {...figure(`${form}.fewest`)} digits />
              </div>
            </fieldset>
          ))}
        </SettingsSection>
        <ScalePreview typed={typed} />
        <details class="card">
          <summary>
            <u>{t("Ties, levels and the rest")}</u>
          </summary>
          <div class="stack">
            <Select
              // Translators: Round up or down, when tied pairs share an award.
              label={t("Round a shared award")}
              options={keysOf(ROUNDING)}
              value={typed.rounding}
              onChoose={(rounding) => setTyped({ ...typed, rounding })}
              show={(way) => ROUNDING[way]}
            />
            <Field
              label={t("Percentage of the boards that pairs must play")}
              hint={t("Enter 0 if there is no such rule.")}
              {...figure("boards_percent")}
              digits
            />
            <fieldset>
              <legend>{t("Each level, as a percentage of club level")}</legend>
              <div class="pair-of-fields">
                {HIGHER_LEVELS.map((level) => (
                  <Field key={level} label={LEVELS[level]} {...figure(`levels.${level}`)} digits />
                ))}
              </div>
            </fieldset>
            <Field
              label={t("Type of point")}
              hint={t("As your national body wants it in the USEBIO file.")}
              {...figure("point_type")}
            />
          </div>
        </details>
      </SettingsForm>
    </>
  );
}

function Bands({ value, set }: { value: TypedBand[]; set: (bands: TypedBand[]) => void }) {
  const bind = (index: number, figure: keyof TypedBand) => ({
    name: `bands.${index}.${figure}`,
    value: value[index]?.[figure] ?? "",
    onInput: (text: string) =>
      set(value.map((band, at) => (at === index ? { ...band, [figure]: text } : band))),
  });
  return (
    <>
      {value.map((band, index) => (
        <fieldset key={index}>
          {/* Translators: A range of lengths of session, in boards. */}
          <legend>{t("Band {number}", { number: index + 1 })}</legend>
          <div class="scale-figures">
            <Field label={t("Fewest boards")} {...bind(index, "boards")} digits />
            {/* Translators: The fraction of the entrants who get an award. */}
            <Field label={t("Share of the field")} {...bind(index, "places")} />
            <Field label={t("Highest award")} {...bind(index, "highest")} digits />
          </div>
          {value.length > 1 && (
            <button type="button" class="link" onClick={() => set(value.filter((b) => b !== band))}>
              {t("Remove band {number}", { number: index + 1 })}
            </button>
          )}
        </fieldset>
      ))}
      <button
        type="button"
        onClick={() => set([...value, { boards: "", places: "1/3", highest: "" }])}
      >
        <Plus /> {t("Add a band")}
      </button>
    </>
  );
}
