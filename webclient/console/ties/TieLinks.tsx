/** Offers each tie in a ranking for splitting, and gives any verdict that has been published. */
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t, tContext } from "../../shared/language/translate";
import type { ApiUrl } from "../../shared/routes";
import { useLive } from "../core/live";
import { withSemicolons } from "../core/wording/punctuation";
import { tiedName } from "./TieWorking";

interface Props {
  url: ApiUrl<Api["TieView"][]>;
  linkTo: (tie: Api["TieView"]) => string;
}

export function TieLinks({ url, linkTo }: Props) {
  const ties = useLive(url).value ?? [];
  if (!ties.length) return null;
  return (
    <nav class="list" aria-label={tContext("shared places", "Ties")}>
      <p>
        {tRich("<b>Split a tie</b> <quiet>for a trophy or a qualifying place</quiet>", {
          quiet: (text) => <span class="quiet">{text}</span>,
        })}
      </p>
      {ties.map((tie) => (
        <a key={tie.title} href={linkTo(tie)}>
          <span>
            <b>{tie.title}</b>
            <span class="quiet">{withSemicolons(tie.contestants.map(tiedName))}</span>
          </span>
          {tie.prize && <span class="badge">{t("Published")}</span>}
        </a>
      ))}
    </nav>
  );
}
