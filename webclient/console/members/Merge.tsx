/** Merges two entries in the member list that are the same person. */
import { SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, post } from "../../shared/api";
import { Field } from "../../shared/Form";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { ActionBar, ActionButton, Cancel } from "../core/Controls";
import { forgetAllDrafts } from "../core/drafts";
import { Empty } from "../core/States";
import { Heading } from "../core/Heading";
import { Fetch, useSaved } from "../core/live";
import { useLongList } from "../core/requests/longLists";
import { navigate, href } from "../core/route";
import { flagNames, fullName, LONGEST_QUERY, type Member } from "./flags";
import { People } from "./People";

type MemberRecord = Api["MemberRecord"];

export function Merge({ id, duplicate }: { id: string; duplicate?: string }) {
  return (
    <Fetch url={apiUrl("/console/members/{person}", { person: id })}>
      {(kept) => (
        <div class="medium stack">
          <Heading back={[href("members", id), fullName(kept.member)]}>
            {t("Merge with a duplicate")}
          </Heading>
          {duplicate ? (
            <Fetch url={apiUrl("/console/members/{person}", { person: duplicate })}>
              {(other) => <MergePreview kept={kept} duplicate={other} />}
            </Fetch>
          ) : (
            <DuplicateSearch kept={kept.member} />
          )}
        </div>
      )}
    </Fetch>
  );
}

function DuplicateSearch({ kept }: { kept: Member }) {
  const [query, setQuery] = useState(kept.surname);
  const q = query.trim().slice(0, LONGEST_QUERY);
  const { value } = useLongList(apiUrl("/console/members", { q, everybody: true }));
  const others = value?.filter((each) => each.id !== kept.id);
  return (
    <>
      <Field label={t("Find the other entry")} name="q" value={query} onInput={setQuery} focus />
      {others?.length === 0 && (
        <Empty icon={SearchX} title={t("Nobody else matches")}>
          {t("The other entry may be spelt differently. Try just the first few letters.")}
        </Empty>
      )}
      {others && others.length > 0 && (
        <People people={others} link={(id) => href("members", kept.id, "merge", id)} />
      )}
    </>
  );
}

function MergePreview({ kept, duplicate }: { kept: MemberRecord; duplicate: MemberRecord }) {
  const saved = useSaved();
  const [id, other] = [kept.member.id, duplicate.member.id];
  const merge = async () => {
    await post("/console/members/{person}/merge", { duplicate: other }, { person: id });
    forgetAllDrafts(); // A draft may name the entry that has gone.
    navigate(href("members"));
    saved({ text: t("Merged into {name}.", { name: fullName(kept.member) }) });
  };
  return (
    <>
      <p class="notice">{t("A merge cannot be undone.")}</p>
      <div class="member-fields alike">
        <MemberCard title={tContext("entry in a merge", "Kept")} {...kept} />
        <MemberCard title={t("Merged into it")} {...duplicate} />
      </div>
      <p>
        <a href={href("members", other, "merge", id)}>{t("Keep the other one instead")}</a>
      </p>
      <Fetch url={apiUrl("/console/members/{person}/merge", { person: id, duplicate: other })}>
        {(member) => (
          <>
            <MemberCard
              title={t("Afterwards")}
              member={member}
              sessions={kept.sessions + duplicate.sessions}
            />
            <ActionBar>
              <ActionButton primary danger run={merge}>
                {t("Merge them")}
              </ActionButton>
              <Cancel to={href("members", id)} />
            </ActionBar>
          </>
        )}
      </Fetch>
    </>
  );
}

function MemberCard({
  title,
  member,
  sessions,
}: {
  title: string;
  member: Member;
  sessions: number;
}) {
  const { national_id, email, phone } = member;
  const facts = [
    tPlural("{count} session", "{count} sessions", sessions),
    national_id,
    email,
    phone,
    ...flagNames(member),
  ];
  return (
    <div class="card">
      <p class="quiet">{title}</p>
      <b>{fullName(member)}</b>
      <p>{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
