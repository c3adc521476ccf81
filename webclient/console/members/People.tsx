/** Lists members as links, each with their flags and national number. */
import { FLAGS, fullName, type Member } from "./flags";

export function People({ people, link }: { people: Member[]; link: (id: string) => string }) {
  return (
    <div class="list">
      {people.map((each) => (
        <a key={each.id} href={link(each.id)}>
          <span>
            <b>{fullName(each)}</b>
            <small class="quiet">{flagsInWords(each)}</small>
          </span>
          <span class="quiet">{each.national_id}</span>
        </a>
      ))}
    </div>
  );
}

export const flagsInWords = ({ guest, flags }: Member) =>
  [...(guest ? ["Guest"] : []), ...(flags ?? []).map((flag) => FLAGS[flag][0])].join(" · ");
