/** Lists the masterpoint scales, each with a link to change or copy it. */
import { type Column, DataTable } from "../core/DataTable";
import { href } from "../core/route";
import type { SettingsView } from "../settings/SettingsForm";
import { englishScaleId, type NamedScale } from "./scales";

export function ScaleList({ view }: { view: SettingsView }) {
  const usual = view.settings.conventions.masterpoint_scale?.id;
  const isOwn = (named: NamedScale) => view.settings.scales.includes(named);
  const columns: Column<NamedScale>[] = [
    { title: "Scale", cell: ({ name }) => name, sortBy: ({ name }) => name },
    { title: "In use", cell: ({ scale }) => scale.id === usual && "Used for new sessions" },
    { title: "Open it to", cell: (named) => (isOwn(named) ? "Change it" : "Copy it") },
  ];
  return (
    <DataTable
      label="Masterpoint scales"
      rows={[...view.settings.scales, ...view.shipped_scales]}
      columns={columns}
      rowKey={({ scale }) => scale.id}
      link={(named) =>
        href("settings", "scoring", named.scale.id, ...(isOwn(named) ? [] : ["copy"]))
      }
    />
  );
}

/** Says so if the club has no scale, or has another country's. A country never changes a scale. */
export function ScaleNotice({ view }: { view: SettingsView }) {
  const { club, conventions } = view.settings;
  const usual = conventions.masterpoint_scale?.id;
  const shipped = view.shipped_scales.find((each) => each.scale.id === usual);
  const own = <a href={href("settings", "scoring", englishScaleId(view), "copy")}>make your own</a>;
  if (!usual) {
    return (
      <p class="notice">
        The club has no masterpoint scale, so none are awarded.{" "}
        <a href={href("settings", "scoring")}>Choose one</a>, or {own} from your national body’s
        handbook.
      </p>
    );
  }
  if (!shipped || !club.country || usual === view.country_scale) return null;
  return (
    <p class="notice">
      The club’s country is {club.country}, and it uses the {shipped.name}’s masterpoint scale. If
      your national body’s is different, {own}.
    </p>
  );
}
