/** Lists the parts of the console, as its sidebar and its menu show them. */
import {
  Archive,
  CalendarDays,
  Coins,
  FolderInput,
  House,
  Layers,
  type LucideIcon,
  Medal,
  Repeat,
  Router,
  Settings,
  Spade,
  Trash2,
  Trophy,
  Users,
} from "lucide-preact";
import { href, type Route } from "../core/route";

export interface Place {
  label: string;
  to: string;
  icon: LucideIcon;
  /** The page of the manual that describes it. */
  manual: string;
}

const place = (label: string, path: string, icon: LucideIcon, page: string): Place => ({
  label,
  to: href(path),
  icon,
  manual: `/manual/${page}.html`,
});

export const TONIGHT = place("Tonight", "", House, "running-a-night");
export const SESSIONS = place("Sessions", "sessions", CalendarDays, "scorer");
export const MEMBERS = place("Members", "members", Users, "members");

export const PLACE_GROUPS: { title: string; places: Place[] }[] = [
  { title: "", places: [TONIGHT, SESSIONS, MEMBERS] },
  {
    title: "The season",
    places: [
      place("Competitions", "competitions", Trophy, "competitions"),
      place("Leagues", "leagues", Medal, "leagues"),
      place("Events", "events", Layers, "events"),
      place("Money", "money", Coins, "table-money"),
      place("Movements", "movements", Repeat, "movements"),
      place("Deals", "deals", Spade, "hands"),
    ],
  },
  {
    title: "Upkeep",
    places: [
      place("Backups", "box/backups", Archive, "backups"),
      place("Import", "import", FolderInput, "moving-in"),
      place("Bin", "bin", Trash2, "scorer"),
      place("Box", "box", Router, "box"),
      place("Settings", "settings", Settings, "running-a-night"),
    ],
  },
];

const PLACES = PLACE_GROUPS.reduce<Place[]>((all, { places }) => all.concat(places), []);

/** Returns the part of the console that an address is in. */
export function placeOf([part = "", page = ""]: Route): Place {
  const at = (address: string) => PLACES.find(({ to }) => to === address);
  return at(href(part, page)) ?? at(href(part)) ?? TONIGHT;
}
