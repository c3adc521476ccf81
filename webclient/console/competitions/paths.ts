import type { Api } from "../../shared/api";

export type View = Api["CompetitionsView"];

export const PATH = "/console/competitions";

export const pageAt = (name: string, until = "") =>
  `/api/v1${PATH}/pages/${until || "latest"}/${name}`;

/** The start of a person's id names their page. */
export const playerPage = (id: string) => `${pageAt("players.htm")}#${id.slice(0, 10)}`;
