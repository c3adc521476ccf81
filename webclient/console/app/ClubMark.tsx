/** Shows the club's logo, or Trickbox's own mark if the club has none. */
import mark from "../../shared/icon.svg";

export function ClubMark({ logo }: { logo?: string | null }) {
  return <img class={logo ? "club-mark logo" : "club-mark"} src={logo || mark} alt="" />;
}
