/** Adds a member, or edits one person's details. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, get, post } from "../../shared/api";
import { fieldBinder, Field } from "../../shared/Form";
import { localFigure, t, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { playerPageUrl } from "../competitions/paths";
import { Cancel, Checkbox, Choice } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { Heading } from "../core/Heading";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { Fetch, useSaved } from "../core/live";
import { keysOf, parseDecimal } from "../core/wording/phrases";
import { navigate, href } from "../core/route";
import { FLAGS, fullName, type Member } from "./flags";
import { RejoinMember } from "./RejoinMember";
import { MemberBalance } from "../money/Account";

const NEW_MEMBER: Member = {
  id: "",
  forename: "",
  surname: "",
  national_id: "",
  email: "",
  phone: "",
  guest: false,
  handicap: 0,
  stratum: "A",
};

const WORDS: FieldWords<Member> = {
  forename: t("First name"),
  surname: t("Surname"),
  national_id: t("National number"),
  email: t("E-mail"),
  phone: t("Telephone"),
  handicap: t("Handicap"),
  stratum: t("Stratum"),
  grade: t("National grade"),
};

/** After an addition the form is blank again, since members are added many at a time. */
export function AddMember() {
  const [added, setAdded] = useState(0);
  return (
    <div class="medium stack">
      <Heading back={[href("members"), t("Members")]}>{t("Add a member")}</Heading>
      <MemberForm key={added} member={NEW_MEMBER} done={() => setAdded(added + 1)} />
    </div>
  );
}

export function MemberEditor({ id }: { id: string }) {
  return (
    <Fetch url={apiUrl("/console/members/{person}", { person: id })}>
      {(record) => <MemberPage id={id} {...record} />}
    </Fetch>
  );
}

function MemberPage(props: Api["MemberRecord"] & { id: string }) {
  const { id, member, sessions, last_played, shares_with_erased } = props;
  const hasPage = last_played && !member.flags?.some((f) => f === "anonymous" || f === "purged");
  const about = (
    <>
      {last_played
        ? tPlural(
            "{count} session, last on {date}.",
            "{count} sessions, last on {date}.",
            sessions,
            { date: fullDate(last_played) },
          )
        : t("Has not played yet.")}{" "}
      {hasPage && (
        <a href={playerPageUrl(member.id)} target="_blank" rel="noopener">
          {t("Results and partners")}
        </a>
      )}
    </>
  );
  const menu = (
    <>
      <a href={href("members", id, "merge")}>{t("Merge with a duplicate")}</a>
      <a class="danger" href={href("members", id, "erase")}>
        {t("Erase this person")}
      </a>
    </>
  );
  return (
    <div class="medium stack">
      <Heading back={[href("members"), t("Members")]} about={about} menu={menu}>
        {fullName(member)}
      </Heading>
      {member.id !== id && (
        <p class="notice">
          {t("This entry has been merged with {name}. What you change here is saved there.", {
            name: fullName(member),
          })}
        </p>
      )}
      {shares_with_erased && <RejoinMember member={member} shared={shares_with_erased} />}
      <MemberBalance id={member.id} />
      <MemberForm member={member} done={() => navigate(href("members"))} />
    </div>
  );
}

const recordOf = (id: string) =>
  get(apiUrl("/console/members/{person}", { person: id })).catch(() => undefined);

function MemberForm({ member, done }: { member: Member; done: () => void }) {
  const saved = useSaved();
  // The draft has the version that the form opened with, so it cannot undo a later change.
  const [typed, setTyped] = useDraft("member", {
    ...member,
    handicap: localFigure(member.handicap || ""),
    grade: localFigure(member.grade ?? ""),
  });
  const [hadFlags] = useState(Boolean(typed.flags?.length));
  const bind = fieldBinder(typed, setTyped);
  const flags = typed.flags ?? [];
  const submit = async (choices: ConflictChoices) => {
    const { id } = await post("/console/members", {
      ...choices.addedTo(typed),
      handicap: parseDecimal(typed.handicap.trim() || "0", "handicap"),
    });
    const name = fullName(typed);
    saved({ text: member.id ? t("Saved {name}.", { name }) : t("Added {name}.", { name }) });
    // Somebody who may have been erased before is shown at once, to be asked about.
    const added = member.id ? undefined : await recordOf(id);
    if (added?.shares_with_erased) navigate(href("members", id));
    else done();
  };
  const buttons = (
    <>
      <button class="primary">{member.id ? t("Save") : t("Add this member")}</button>
      <Cancel to={href("members")} />
    </>
  );
  return (
    <EditForm words={WORDS} submit={submit} buttons={buttons}>
      <div class="member-fields">
        <Field label={t("First name")} {...bind("forename")} focus={!member.id} />
        <Field label={t("Surname")} {...bind("surname")} />
        <Field label={t("E-mail (optional)")} {...bind("email")} type="email" />
        <Field label={t("Telephone (optional)")} {...bind("phone")} type="tel" />
        <Field label={t("National number (optional)")} {...bind("national_id")} digits />
        <Field
          label={t("National grade (optional)")}
          // Translators: King is the name of an English grade, and is typed in English.
          hint={t("Such as 54.32, or a band such as King.")}
          {...bind("grade")}
        />
      </div>
      <Choice
        label={t("Member or guest?")}
        options={[false, true]}
        value={typed.guest}
        onChoose={(guest) => setTyped({ ...typed, guest })}
        show={(guest) => (guest ? t("Guest") : t("Member"))}
      />
      <Checkbox
        label={t("Needs to stay at one table")}
        hint={t("The movement adviser and the draws allow for it. Only the console shows it.")}
        on={Boolean(typed.stationary)}
        onChange={(stationary) => setTyped({ ...typed, stationary })}
      />
      <details open={hadFlags}>
        <summary>
          <u>{t("Privacy, table money and other flags")}</u>
        </summary>
        {keysOf(FLAGS).map((flag) => (
          <Checkbox
            key={flag}
            label={FLAGS[flag][0]}
            hint={FLAGS[flag][1]}
            on={flags.includes(flag)}
            onChange={(on) =>
              setTyped({ ...typed, flags: on ? [...flags, flag] : flags.filter((f) => f !== flag) })
            }
          />
        ))}
      </details>
      <details>
        <summary>
          <u>{t("Handicap and stratum")}</u>
        </summary>
        <div class="stack">
          <Field
            label={t("Handicap")}
            hint={t(
              "Percentage points added, such as 4 or −2.5. A pair gets its players’ average.",
            )}
            {...bind("handicap")}
          />
          <Choice
            label={t("Stratum (A is the strongest)")}
            options={["A", "B", "C"] as const}
            value={typed.stratum}
            onChoose={(stratum) => setTyped({ ...typed, stratum })}
          />
        </div>
      </details>
    </EditForm>
  );
}
