/** Reminds the director of the uploads to Bridgewebs that have left something out. */
import { type Api, apiUrl } from "../../shared/api";
import { t, tContext, tPlural } from "../../shared/language/translate";
import { fullDate } from "../../shared/language/dates";
import { listed } from "../../shared/words";
import { useLive } from "../core/live";
import { sessionTitle } from "../core/wording/phrases";
import { href } from "../core/route";

const PART_NAMES = {
  travellers: tContext("still to send", "the travellers"),
  deals: tContext("still to send", "the deals"),
  viewer: tContext("still to send", "the deal viewer"),
};

/** Says what is still to be sent, such as "the travellers and 3 competition pages". */
export const unsentInWords = ({ owed, pages }: Api["Unsent"]) =>
  listed(
    owed.map((part) =>
      part === "competitions"
        ? tPlural("{count} competition page", "{count} competition pages", pages.length)
        : PART_NAMES[part],
    ),
  );

export function UnfinishedUpload({ session, details, unsent }: Api["UnfinishedUpload"]) {
  return (
    <>
      <b>
        {sessionTitle(details)}, {fullDate(details.date)}.
      </b>{" "}
      {unsent.owed.length > 0
        ? t("Still to send to Bridgewebs: {parts}.", { parts: unsentInWords(unsent) })
        : t("Bridgewebs has only the ranking, until you release this ECATS heat.")}{" "}
      <a href={href("sessions", session, "finish")}>{t("Finish the upload")}</a>
    </>
  );
}

export function UnfinishedUploads() {
  const uploads = useLive(apiUrl("/console/uploads/unfinished")).value ?? [];
  return (
    <>
      {uploads.map((each) => (
        <p key={each.session} class="notice">
          <UnfinishedUpload {...each} />
        </p>
      ))}
    </>
  );
}
