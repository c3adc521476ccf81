/** Making one person of two entries. */
import { useState } from "preact/hooks";
import { type Api, post, withQuery } from "../../shared/api";
import { Field } from "../../shared/Form";
import { plural } from "../../shared/words";
import { Action, Heading } from "../core/Controls";
import { Fetch, useLive, useSaved } from "../core/live";
import { go, href } from "../core/route";
import { fullName, type Member, MEMBERS } from "./flags";
import { marks, People } from "./People";

type Known = Api["MemberRecord"];

export function Merge({ id, duplicate }: { id: string; duplicate?: string }) {
  return (
    <Fetch<Known> path={`${MEMBERS}/${id}`}>
      {(kept) => (
        <div class="narrow stack">
          <Heading back={[href("members", id), fullName(kept.member)]}>
            Merge with a duplicate
          </Heading>
          {duplicate ? (
            <Fetch<Known> path={`${MEMBERS}/${duplicate}`}>
              {(other) => <Outcome kept={kept} duplicate={other} />}
            </Fetch>
          ) : (
            <Search kept={kept.member} />
          )}
        </div>
      )}
    </Fetch>
  );
}

function Search({ kept }: { kept: Member }) {
  const [query, setQuery] = useState(kept.surname);
  const { value } = useLive<Member[]>(withQuery(MEMBERS, { q: query.trim(), everybody: true }));
  const others = value?.filter((each) => each.id !== kept.id);
  return (
    <>
      <Field label="Find the other entry" name="q" value={query} onInput={setQuery} focus />
      {others?.length === 0 && <p class="card">Nobody else matches.</p>}
      {others && others.length > 0 && (
        <People people={others} link={(id) => href("members", kept.id, "merge", id)} />
      )}
    </>
  );
}

function Outcome({ kept, duplicate }: { kept: Known; duplicate: Known }) {
  const saved = useSaved();
  const [id, other] = [kept.member.id, duplicate.member.id];
  const path = `${MEMBERS}/${id}/merge`;
  const merge = async () => {
    await post(path, { duplicate: other });
    go(href("members"));
    saved({ text: `Merged into ${fullName(kept.member)}.` });
  };
  return (
    <>
      <Entry title="Kept" {...kept} />
      <Entry title="Merged into it" {...duplicate} />
      <p>
        <a href={href("members", other, "merge", id)}>Keep the other one instead</a>
      </p>
      <Fetch<Member> path={withQuery(path, { duplicate: other })}>
        {(member) => (
          <>
            <Entry
              title="Afterwards"
              member={member}
              sessions={kept.sessions + duplicate.sessions}
            />
            <p class="notice">A merge cannot be undone.</p>
            <div class="buttons">
              <Action primary run={merge}>
                Merge them
              </Action>
            </div>
          </>
        )}
      </Fetch>
    </>
  );
}

function Entry({ title, member, sessions }: { title: string; member: Member; sessions: number }) {
  const { national_id, email, phone } = member;
  const facts = [plural(sessions, "session"), national_id, email, phone, marks(member)];
  return (
    <div class="card">
      <p class="quiet">{title}</p>
      <b>{fullName(member)}</b>
      <p>{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
