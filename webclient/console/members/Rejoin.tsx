/** Undoing an erasure, for a member who has the name or number of somebody who was erased. */
import { post } from "../../shared/api";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import { fullName, type Member, MEMBERS } from "./flags";

export function Rejoin({ member, shared }: { member: Member; shared: string }) {
  const saved = useSaved();
  const rejoin = async () => {
    await post(`${MEMBERS}/${member.id}/rejoin`);
    saved({ text: `${fullName(member)} has rejoined, and is named in their earlier results.` });
  };
  return (
    <div class="notice stack">
      <p>
        <b>Somebody with this {shared} was erased.</b> If this is the same person, and they want
        their name on their earlier results again, say that they have rejoined. If not, leave it.
      </p>
      <div class="buttons">
        <Action run={rejoin}>This person has rejoined</Action>
      </div>
    </div>
  );
}
