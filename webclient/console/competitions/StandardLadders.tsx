/** Links to each of the ladders that every club has without setting anything up. */
import { labelled } from "../../shared/language/labels";
import { t } from "../../shared/language/translate";
import { DataTable } from "../core/DataTable";
import { competitionPageUrl } from "./paths";

interface Ladder {
  name: string;
  about: string;
  /** The names of its pages for players and for pairs. */
  players: string;
  pairs?: string;
}

const LADDERS: Ladder[] = [
  {
    name: t("Best percentages"),
    about: t("The average of the best scores."),
    players: "pplay",
    pairs: "ppair",
  },
  {
    name: t("Wilsons"),
    about: t("Points for the top third of each session."),
    players: "wplay",
    pairs: "wpair",
  },
  {
    // Translators: Coming first, second and third.
    name: t("Win, place and show"),
    about: t("3, 2 and 1 for the first three."),
    players: "tplay",
    pairs: "tpair",
  },
  {
    name: t("Sessions played"),
    about: t("Who comes most often."),
    players: "splay",
    pairs: "spair",
  },
  {
    // Translators: The best player. It has nothing to do with the opening lead.
    name: t("Leading player"),
    about: t("Wilsons, which fade with age."),
    players: "wilsondecay",
  },
  {
    // Translators: Beamish, Gray and Wilsons are ladders that are named after people.
    name: t("Beamish"),
    about: t("The best scores with several partners."),
    players: "beamish",
  },
  { name: t("Gray"), about: t("The average with a handicap."), players: "gray" },
  { name: t("Most improved"), about: t("The change since last year."), players: "improvers" },
];

/** With `until`, each link opens the ladder as it stood on that day. */
export function StandardLadders({ until }: { until: string }) {
  const link = (name: string, page: string | undefined, whose: string) =>
    page && (
      <a
        href={competitionPageUrl(`${page}.htm`, until)}
        target="_blank"
        rel="noopener"
        aria-label={labelled(whose, name)}
      >
        {whose}
      </a>
    );
  return (
    <DataTable
      label={t("The standard ladders")}
      rows={LADDERS}
      rowKey={({ name }) => name}
      summary={({ about }) => about}
      columns={[
        { title: t("Ladder"), cell: ({ name }) => name },
        // Translators: What a ladder is ranked by.
        { title: t("Goes by"), cell: ({ about }) => about, wide: true },
        { title: t("Players"), cell: ({ name, players }) => link(name, players, t("Players")) },
        { title: t("Pairs"), cell: ({ name, pairs }) => link(name, pairs, t("Pairs")) },
      ]}
    />
  );
}
