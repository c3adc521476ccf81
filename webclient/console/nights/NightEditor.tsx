/** Edits one kind of night, or adds one. */
import { CalendarX, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { type Api, Problem } from "../../shared/api";
import { Field, fieldBinder } from "../../shared/Form";
import { labelled } from "../../shared/language/labels";
import { t, tContext } from "../../shared/language/translate";
import { ActionButton, Checkbox } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { keysOf, WEEKDAYS } from "../core/wording/phrases";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { type AnyFieldWords, optionWords } from "../editing/fieldWords";
import { everyScale, LEVELS } from "../masterpoints/scales";
import { amountAsTyped, parseMoney } from "../money/amounts";
import { ContestField, DEFAULT_RULES, RULE_WORDS, RuleFields } from "../sessions/RuleFields";
import { EntryFields, PHONE_WORDS, ShownFields } from "../settings/PhoneFields";
import { newId, SettingsForm, type SettingsView, useRemoval } from "../settings/SettingsForm";
import { SettingsSection } from "../settings/SettingsSection";
import { MINUTES, timerFrom, TimerFields, typedTimer } from "../settings/TimerSettings";
import { CompetitionFields, ScaleAndCodeFields, WhenFields } from "./NightFields";
import { nightInWords } from "./NightList";
import { TIMES } from "./whenHeld";

type Night = Api["RegularNight"];
type Rate = keyof Api["TableRates"];

const LIST = href("settings", "nights");
// Translators: Whatever the club's settings say, where a kind of night has nothing of its own.
const USUAL = t("The club’s usual");
const RATES: Record<Rate, string> = {
  member_rate: t("A member pays"),
  discounted_rate: t("A discounted player pays"),
  guest_rate: t("A guest pays"),
  host_rate: t("A host pays"),
};

const mapRates = <T,>(value: (name: Rate) => T) =>
  keysOf(RATES).reduce((all, name) => ({ ...all, [name]: value(name) }), {} as Record<Rate, T>);
const ownOrUsual = (own: object | null) =>
  own ? tContext("a kind of night's own setting", "Its own") : USUAL;
const wholeInWords = (night: Night | null) =>
  night ? labelled(night.title, nightInWords(night)) : tContext("a kind of night", "Removed");

const wordsFor = (night: Night, view: SettingsView): AnyFieldWords => ({
  ...RULE_WORDS,
  ...PHONE_WORDS,
  ...MINUTES,
  ...mapRates((name) => [RATES[name], amountAsTyped] as const),
  [night.id]: [night.title, wholeInWords],
  title: t("Title"),
  weekday: [t("Day"), (day: number) => WEEKDAYS[day] ?? ""],
  time_of_day: optionWords(t("Time of day"), TIMES),
  scale_id: [
    t("Masterpoint scale"),
    (id: string | null) => everyScale(view).find((each) => each.scale.id === id)?.name ?? USUAL,
  ],
  level: [
    tContext("of masterpoints", "Level"),
    (level: Api["Scale"] | null) => (level ? LEVELS[level] : USUAL),
  ],
  ums_code: [t("UMS code"), (code: string | null) => code ?? USUAL],
  rates: [t("Table money"), ownOrUsual],
  room: [t("Timer"), ownOrUsual],
  phones: [t("Phones"), ownOrUsual],
});

const newNight = (): Night => ({
  id: newId(),
  title: "",
  weekday: 0,
  occasional: false,
  weeks: [],
  time_of_day: "any",
  rules: DEFAULT_RULES,
  in_ladders: true,
  counts_for: [],
  left_out_of: [],
});

export function NightEditor({ view, id }: { view: SettingsView; id: string }) {
  const stored = view.settings.nights.find((each) => each.id === id);
  if (stored || id === "add-new") return <NightForm view={view} stored={stored} />;
  return (
    <Empty
      icon={CalendarX}
      title={t("That kind of night has been removed")}
      actions={
        <a class="button" href={LIST}>
          {t("See the others")}
        </a>
      }
    />
  );
}

function NightForm({ view, stored }: { view: SettingsView; stored?: Night }) {
  const { nights, members, room, phones } = view.settings;
  const [night, setNight] = useDraft("night", () => stored ?? newNight());
  const change = (part: Partial<Night>) => setNight({ ...night, ...part });
  // Each of these three starts as the club's usual, and is saved only if it is ticked in `own`.
  const [own, setOwn] = useDraft("own parts", {
    rates: Boolean(night.rates),
    room: Boolean(night.room),
    phones: Boolean(night.phones),
  });
  const [rates, setRates] = useDraft(
    "rates",
    mapRates((name) => amountAsTyped((night.rates ?? members)[name])),
  );
  const [timer, setTimer] = useDraft("timer", typedTimer(night.room ?? room));
  const [ownPhones, setOwnPhones] = useDraft("phones", night.phones ?? phones);
  const remove = useRemoval(view, LIST);

  const hundredths = (name: Rate) => parseMoney(rates[name].trim() || "0", members.currency, name);
  const toSave = () => {
    if (!night.title.trim()) throw new Problem(t("Enter the title."), 422, "title");
    const whole = {
      ...night,
      rates: own.rates ? mapRates(hundredths) : null,
      room: own.room ? timerFrom(timer) : null,
      phones: own.phones ? ownPhones : null,
    };
    return { nights: stored ? nights.map((e) => (e === stored ? whole : e)) : [...nights, whole] };
  };
  const ownPart = (name: keyof typeof own, label: string, fields: ComponentChildren) => (
    <>
      <Checkbox label={label} on={own[name]} onChange={(on) => setOwn({ ...own, [name]: on })} />
      {own[name] && <div class="own-part stack">{fields}</div>}
    </>
  );
  const others = nights.filter((each) => each !== stored);
  return (
    <>
      <Heading
        back={[LIST, t("Kinds of night")]}
        menu={
          stored && (
            <ActionButton danger run={() => remove(stored.title, { nights: others })}>
              <Trash2 /> {t("Remove this night")}
            </ActionButton>
          )
        }
      >
        {stored?.title ?? t("A new kind of night")}
      </Heading>
      <SettingsForm view={view} words={wordsFor(night, view)} change={toSave} leaveFor={LIST}>
        <SettingsSection title={t("What and when")}>
          <Field label={t("Title")} {...fieldBinder(night, setNight)("title")} focus={!stored} />
          <WhenFields night={night} change={change} />
        </SettingsSection>
        <SettingsSection title={t("How it is played")}>
          <ContestField value={night.rules} set={(rules) => change({ rules })} />
          <RuleFields value={night.rules} set={(rules) => change({ rules })} />
          <ScaleAndCodeFields night={night} change={change} view={view} />
        </SettingsSection>
        <SettingsSection title={t("Competitions")}>
          <CompetitionFields night={night} change={change} />
        </SettingsSection>
        <SettingsSection title={t("Where it differs from the club’s usual")}>
          {ownPart(
            "rates",
            t("It has its own table money"),
            <div class="pair-of-fields">
              {keysOf(RATES).map((name) => (
                <Field key={name} label={RATES[name]} {...fieldBinder(rates, setRates)(name)} />
              ))}
            </div>,
          )}
          {ownPart("room", t("It has its own timer"), <TimerFields value={timer} set={setTimer} />)}
          {ownPart(
            "phones",
            t("It has its own settings for phones"),
            <>
              <EntryFields value={ownPhones} set={setOwnPhones} />
              <ShownFields value={ownPhones} set={setOwnPhones} />
            </>,
          )}
        </SettingsSection>
      </SettingsForm>
    </>
  );
}
