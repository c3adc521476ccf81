/** Links to each of the ladders that every club has without setting anything up. */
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
    name: "Best percentages",
    about: "The average of the best scores.",
    players: "pplay",
    pairs: "ppair",
  },
  {
    name: "Wilsons",
    about: "Points for the top third of each session.",
    players: "wplay",
    pairs: "wpair",
  },
  {
    name: "Win, place and show",
    about: "3, 2 and 1 for the first three.",
    players: "tplay",
    pairs: "tpair",
  },
  { name: "Sessions played", about: "Who comes most often.", players: "splay", pairs: "spair" },
  { name: "Leading player", about: "Wilsons, which fade with age.", players: "wilsondecay" },
  { name: "Beamish", about: "The best scores with several partners.", players: "beamish" },
  { name: "Gray", about: "The average with a handicap.", players: "gray" },
  { name: "Most improved", about: "The change since last year.", players: "improvers" },
];

/** With `until`, each link opens the ladder as it stood on that day. */
export function StandardLadders({ until }: { until: string }) {
  const link = (name: string, page: string | undefined, whose: string) =>
    page && (
      <a
        href={competitionPageUrl(`${page}.htm`, until)}
        target="_blank"
        rel="noopener"
        aria-label={`${whose}: ${name}`}
      >
        {whose}
      </a>
    );
  return (
    <DataTable
      label="The standard ladders"
      rows={LADDERS}
      rowKey={({ name }) => name}
      summary={({ about }) => about}
      columns={[
        { title: "Ladder", cell: ({ name }) => name },
        { title: "Goes by", cell: ({ about }) => about, wide: true },
        { title: "Players", cell: ({ name, players }) => link(name, players, "Players") },
        { title: "Pairs", cell: ({ name, pairs }) => link(name, pairs, "Pairs") },
      ]}
    />
  );
}
