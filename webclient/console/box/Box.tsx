/** The console's Box pages. An ordinary computer has only the pages for backups and health. */
import { Tabs } from "../core/Tabs";
import { href, type Route } from "../core/route";
import { Alerts } from "./Alerts";
import { Backups } from "../backups/Backups";
import { useBox } from "./context";
import { Health } from "./Health";
import { Restore } from "../backups/Restore";
import { Sticks } from "../usb/Sticks";
import { Update } from "./Update";
import { Wifi } from "./Wifi";

const TITLES = {
  stick: "Stick",
  wifi: "Wi-Fi",
  backups: "Backups",
  health: "Health",
  update: "Update",
};
type Page = keyof typeof TITLES;

export function Box({ route: [asked, backup] }: { route: Route }) {
  const box = useBox();
  if (!box) return <p class="quiet loading">Loading…</p>;
  const { hardware } = box;
  const pages: Page[] = hardware ? ["stick", "wifi", "backups", "health"] : ["backups", "health"];
  if (hardware?.takes_updates) pages.push("update");
  const page = pages.find((each) => each === asked) ?? (hardware ? "stick" : "backups");
  const tabs = pages.map((each): [string, string] => [href("box", each), TITLES[each]]);
  return (
    <div class="narrow stack">
      <h1>{hardware ? "The box" : "This computer"}</h1>
      <Tabs label="Box" tabs={tabs} current={href("box", page)} />
      <Alerts box={box} page={page} />
      {page === "stick" && hardware && <Sticks hardware={hardware} />}
      {page === "wifi" && hardware && <Wifi wifi={hardware.wifi} />}
      {page === "backups" && (backup ? <Restore id={decodeURIComponent(backup)} /> : <Backups />)}
      {page === "health" && <Health box={box} />}
      {page === "update" && <Update running={box.version} />}
    </div>
  );
}
