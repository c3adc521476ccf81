/** Describes the flags that a member can have, with the basics that the members' screens share. */
import type { Api } from "../../shared/api";

export type Member = Api["Member"];

export const fullName = ({ forename, surname }: Pick<Member, "forename" | "surname">) =>
  `${forename} ${surname}`;

export const FLAGS: Record<Api["Flag"], [name: string, effect: string]> = {
  anonymous: ["Anonymous", "Named in no result, but only in a file for the national body."],
  no_email: ["No e-mail", "The address is left out of the exported list."],
  discounted: ["Discounted", "Pays the discounted table money."],
  free: ["Free", "Pays no table money."],
  inactive: ["Inactive", "Found only if nobody else matches. Playing clears this."],
  purged: ["Purged", "Has no place in the ranking of an event."],
  dummy: ["Dummy", "A made-up name. Pays nothing, and is not rated by the national body."],
  deceased: ["Deceased", "Never offered for a seat."],
};

/** Names a person's flags, after "Guest" if they are one. */
export const flagNames = ({ guest, flags }: Pick<Member, "guest" | "flags">) => [
  ...(guest ? ["Guest"] : []),
  ...(flags ?? []).map((flag) => FLAGS[flag][0]),
];

/** The server refuses to search the members for more characters than this. */
export const LONGEST_QUERY = 100;
