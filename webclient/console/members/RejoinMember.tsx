/**
 * Offers to undo an erasure, for a member who has the name or number of somebody who was erased.
 */
import { post } from "../../shared/api";
import { ActionButton } from "../core/Controls";
import { useSaved } from "../core/live";
import { fullName, type Member } from "./flags";

export function RejoinMember({ member, shared }: { member: Member; shared: string }) {
  const saved = useSaved();
  const rejoin = async () => {
    await post("/console/members/{person}/rejoin", null, { person: member.id });
    saved({ text: `${fullName(member)} has rejoined, and is named in their earlier results.` });
  };
  return (
    <div class="notice stack">
      <p>
        <b>Somebody with this {shared} was erased.</b> If this is the same person, and they want
        their name on their earlier results again, say that they have rejoined. If not, leave it.
      </p>
      <div class="buttons">
        <ActionButton run={rejoin}>This person has rejoined</ActionButton>
      </div>
    </div>
  );
}
