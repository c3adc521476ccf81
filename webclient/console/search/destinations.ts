/**
 * Lists the console's pages and settings for the search box. A browser test reads this file, and
 * checks that each page shows the label that is given here.
 */
import type { Findable } from "./wordMatch";

export interface Destination extends Findable {
  /** Its address, without "#/". That of a session's page follows the session's own. */
  path: string;
}

const entry = (label: string, path: string, synonyms: string): Destination => ({
  label,
  path,
  synonyms,
});

export const PAGES = [
  entry("Tonight", "", "home start new session night play"),
  entry("Sessions", "sessions", "results earlier past winners history correct"),
  entry("Members", "members", "players people guests export anonymous erase merge"),
  entry("Add a member", "members/new", "new player guest person"),
  entry("Import a list of members", "members/import", "spreadsheet csv excel players"),
  entry("Competitions", "competitions", "ladders cups trophy handicap"),
  entry("Leagues", "leagues", "knockout fixtures teams season"),
  entry("Events", "events", "several sessions final qualifier combined overall"),
  entry("Money", "money", "treasurer report takings accounts table"),
  entry("Balances", "money/balances", "prepaid owed unpaid top up debt"),
  entry("National charges", "money/national", "ebu ums pay to play invoice"),
  entry("Movements", "movements", "mitchell howell library guide cards"),
  entry("Deals", "deals", "hands dealing pbn records machine"),
  entry("Which law?", "laws", "laws ruling revoke infraction director"),
  entry("Backups", "box/backups", "back up restore download copy"),
  entry("Import", "import", "kbs usebio earlier history session file"),
  entry("Bin", "bin", "deleted removed restore trash recycle"),
  entry("Box", "box/health", "computer health version log power off shut down"),
  entry("Settings", "settings", "options preferences"),
  entry("Stick", "box/stick", "usb memory drive collect"),
  entry("Wi-Fi", "box/wifi", "wireless network devices connected radio"),
];

export const SESSION_PAGES = [
  entry("Ranking", "ranking", "results standings winners scores"),
  entry(
    "Boards",
    "boards",
    "travellers correct score result adjust average ruling fouled passed out",
  ),
  entry("Names", "names", "players pairs seats substitute"),
  entry(
    "What went wrong?",
    "mishap",
    "mishap wrong way round board pairs declarer arrow switch average no time substitute",
  ),
  entry("Late pair, or other change", "mend", "arrives leaves half table drop round movement"),
  entry("Hand records", "hands", "deals load pbn"),
  entry("Timer", "timer", "clock round announce tea"),
  entry("Table money", "money", "paid door takings"),
  entry("Fine or adjust a pair", "fines", "fines penalty adjustment"),
  entry("History", "history", "undo changes who"),
  entry("Details", "details", "rename title date director scorer delete remove"),
];

export const SETTINGS = [
  entry("Club’s name", "settings/club", "rename"),
  entry("National club number", "settings/club", "ebu wbu affiliation id"),
  entry("Town", "settings/club", "address county country"),
  entry("Time zone", "settings/club", "clock timezone"),
  entry("Logo", "settings/club", "picture badge crest"),
  entry("Kinds of night", "settings/nights", "regular weekly sessions days"),
  entry("A board with fewer results", "settings/scoring", "neuberg factoring"),
  entry("Use the small-group rule", "settings/scoring", "fouled board"),
  entry("Butler: scores left out at each end", "settings/scoring", "datum imps"),
  entry("Average plus, in IMPs", "settings/scoring", "artificial minus"),
  entry("Average plus, in aggregate points", "settings/scoring", "artificial minus"),
  entry("Masterpoint scale", "settings/scoring", "master points awards level"),
  entry("UMS code", "settings/scoring", "ebu charge pay to play"),
  entry("Ask for the opening lead", "settings/phones", "card"),
  entry("A kibitzer or the dummy may record", "settings/phones", "recording bidding play"),
  entry("Enter the cards of a board", "settings/phones", "shuffled deal hands"),
  entry("Add its auction to a result", "settings/phones", "bidding"),
  entry("For a board that there was no time to play", "settings/phones", "late slow average"),
  entry("The board’s other results", "settings/phones", "show hide traveller phones"),
  entry("Each pair’s place so far", "settings/phones", "show hide ranking position phones"),
  entry("Each pair’s percentage so far", "settings/phones", "show hide score phones"),
  entry("The hands, makeable contracts and par", "settings/phones", "show hide double dummy"),
  entry("A warning if the lead does not fit the deal", "settings/phones", "check"),
  entry("Hold the other results back", "settings/phones", "sharing boards traveller"),
  entry("The ranking during play", "settings/phones", "display television tv screen"),
  entry("Table cards", "settings/phones", "print qr codes"),
  entry("For a round’s first board", "settings/timer", "timer clock minutes length"),
  entry("For each further board", "settings/timer", "timer clock minutes per length"),
  entry("Extra in round 1", "settings/timer", "timer clock minutes first"),
  entry("Warning before the end", "settings/timer", "timer clock minutes round"),
  entry("Tea break", "settings/timer", "timer clock minutes coffee interval"),
  entry("Correction period", "settings/timer", "timer minutes queries"),
  entry("Wait for the director to start each round", "settings/timer", "timer automatic"),
  entry("Count a member as inactive", "settings/members", "months lapsed"),
  entry("When typing names, ring a bell", "settings/members", "sound beep"),
  entry("A member pays", "settings/members", "table money fee rate price"),
  entry("A discounted player pays", "settings/members", "table money fee rate price concession"),
  entry("A guest pays", "settings/members", "table money fee rate price visitor"),
  entry("A host pays", "settings/members", "table money fee rate price"),
  entry("Currency sign", "settings/members", "pounds euros dollars"),
  entry("Club code", "settings/uploads", "bridgewebs website upload account"),
  entry("Upload password", "settings/uploads", "bridgewebs website account"),
  entry("Show contracts in the published results", "settings/uploads", "hide website"),
  entry("Website folder for the deal viewer", "settings/uploads", "share link"),
  entry("Club’s name at ECATS", "settings/uploads", "simultaneous sims"),
  entry("Contact’s name", "settings/uploads", "ecats telephone phone email"),
  entry("The director’s PIN", "settings/pin", "password code"),
  entry("Sign out", "settings/pin", "log out off logout"),
  entry("Network’s name", "box/wifi", "wifi ssid"),
  entry("Wi-Fi password", "box/wifi", "wireless network key"),
  entry("Channel of the first radio", "box/wifi", "wifi interference"),
  entry("What is on the network cable?", "box/wifi", "ethernet router access point"),
  entry("Device limit", "box/wifi", "wifi phones full"),
  entry("The club’s stick", "box/stick", "usb backup"),
  entry("Scorers’ sticks", "box/stick", "usb"),
];

/** Whether only a box has that page, and an ordinary computer does not. */
export const needsBox = ({ path }: Destination) => path === "box/wifi" || path === "box/stick";
