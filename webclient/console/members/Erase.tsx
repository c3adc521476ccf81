/** Erases a person's name and details for good, keeping their scores. */
import { useState } from "preact/hooks";
import { type Api, apiUrl, postSlowly } from "../../shared/api";
import { listed } from "../../shared/words";
import { ActionBar, ActionButton, Cancel } from "../core/Controls";
import { forgetAllDrafts } from "../core/drafts";
import { Progress } from "../core/Progress";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { href } from "../core/route";
import { fullName } from "./flags";
import { useMemberQuery } from "./MemberList";
import { MemberBalance } from "../money/Account";

function OlderCopiesNotice() {
  return (
    <p class="notice">
      Older <a href={href("box", "backups")}>backups</a> still hold the name, though restoring one
      here does not bring it back. Results that were exported or uploaded before now hold it too.
    </p>
  );
}

export function Erase({ id }: { id: string }) {
  const [erased, setErased] = useState<Api["ErasureReport"]>();
  const [busy, setBusy] = useState(false);
  const [, searchMembersFor] = useMemberQuery();
  const erase = async () => {
    setBusy(true);
    try {
      setErased(await postSlowly("/console/members/{person}/erase", null, { person: id }));
      // The name may have been typed into any form, and into the search that found it.
      forgetAllDrafts();
      searchMembersFor("");
    } finally {
      setBusy(false);
    }
  };
  if (erased) {
    return (
      <div class="narrow stack">
        <Heading back={[href("members"), "Members"]}>Erased</Heading>
        <p class="notice good">The person is gone from the club’s data. The scores are kept.</p>
        {erased.replaced_in.length > 0 && (
          <p>The name has also been taken out of {listed(erased.replaced_in)}.</p>
        )}
        {erased.still_in.length > 0 && (
          <p class="notice">
            The surname by itself is still in {listed(erased.still_in)}, where it may mean something
            else. Change it there if it means this person.
          </p>
        )}
        <OlderCopiesNotice />
      </div>
    );
  }
  return (
    <Fetch url={apiUrl("/console/members/{person}", { person: id })}>
      {({ member }) => (
        <div class="narrow stack">
          <Heading back={[href("members", id), fullName(member)]}>
            Erase {fullName(member)}?
          </Heading>
          <p>
            This removes the name, national number, e-mail address and telephone number, and{" "}
            <b>cannot be undone</b>. Every score stays, under “Former Player”.
          </p>
          <p>
            The name is also taken out of teams’ names, titles and notes. Importing an old file will
            not bring it back.
          </p>
          <p>For somebody who has just stopped coming, set the flag Inactive instead.</p>
          <MemberBalance id={id} warning="That would stay in the books, under “Former Player”." />
          <OlderCopiesNotice />
          {busy && <Progress doing="Erasing. With years of results, this takes a minute or two" />}
          <ActionBar>
            <ActionButton primary danger run={erase}>
              Erase for good
            </ActionButton>
            {!busy && <Cancel to={href("members", id)} />}
          </ActionBar>
        </div>
      )}
    </Fetch>
  );
}
