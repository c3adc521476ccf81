/** Builds the addresses of the competition pages. */
import { type Api, apiUrl } from "../../shared/api";

export type CompetitionsView = Api["CompetitionsView"];

export const competitionPageUrl = (name: string, until = "") =>
  apiUrl("/console/competitions/pages/{until}/{name}", { until: until || "latest", name });

/** Returns the address of a player's page, which is named by the start of their id. */
export const playerPageUrl = (id: string) =>
  `${competitionPageUrl("players.htm")}#${id.slice(0, 10)}`;
