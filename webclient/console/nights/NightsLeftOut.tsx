/** Says which kinds of night do not count for one of the club's own competitions. */
import { apiUrl } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { useLive } from "../core/live";
import { withSemicolons } from "../core/wording/punctuation";
import { href } from "../core/route";
import { countsFor } from "./NightFields";

export function NightsLeftOut({ competition }: { competition: string }) {
  const nights = useLive(apiUrl("/console/settings")).value?.settings.nights ?? [];
  const titles = nights.filter((each) => !countsFor(each, competition)).map((each) => each.title);
  return nights.length ? (
    <p class="quiet">
      {titles.length
        ? t("These do not count: {nights}.", { nights: withSemicolons(titles) })
        : t("Every kind of night counts.")}{" "}
      {tRich("After saving, change that under <link>Settings › Nights</link>.", {
        link: (text) => <a href={href("settings", "nights")}>{text}</a>,
      })}
    </p>
  ) : null;
}
