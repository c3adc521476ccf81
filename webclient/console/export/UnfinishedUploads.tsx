/** Reminds the director of the uploads to Bridgewebs that have left something out. */
import { type Api, apiUrl } from "../../shared/api";
import { longDate } from "../../shared/Rankings";
import { listed, plural } from "../../shared/words";
import { useLive } from "../core/live";
import { sessionTitle } from "../core/phrases";
import { href } from "../core/route";

/** Says what is still to be sent, such as "the travellers and 3 competition pages". */
export const unsentInWords = ({ owed, pages }: Api["Unsent"]) =>
  listed(
    owed.map((part) => {
      if (part === "competitions") return plural(pages.length, "competition page");
      return part === "viewer" ? "the deal viewer" : `the ${part}`;
    }),
  );

export function UnfinishedUpload({ session, details, unsent }: Api["UnfinishedUpload"]) {
  return (
    <>
      <b>
        {sessionTitle(details)}, {longDate(details.date)}.
      </b>{" "}
      {unsent.owed.length > 0
        ? `Still to send to Bridgewebs: ${unsentInWords(unsent)}.`
        : "Bridgewebs has only the ranking, until you release this ECATS heat."}{" "}
      <a href={href("sessions", session, "finish")}>Finish the upload</a>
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
