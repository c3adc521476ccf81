/**
 * Shows the rankings under any scoring method, and how a figure was reached.
 */
import { Calculator, Gavel, Layers, ListOrdered } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Api } from "../../shared/api";
import { tRich } from "../../shared/language/rich";
import { t } from "../../shared/language/translate";
import { Rankings } from "../../shared/results/Rankings";
import { Explanation } from "../../shared/results/Scorecard";
import { words } from "../../shared/words";
import { CrossTable } from "../contests/Matches";
import { Choice } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch } from "../core/live";
import { METHODS } from "../core/wording/phrases";
import { navigate, href, type Route } from "../core/route";
import { Empty } from "../core/States";
import { formatAddress } from "../../explorer/address";
import { HiddenBoardsNotice } from "../access/PlayingDirector";
import { FINE_HEADINGS } from "../results/Fines";
import { TieLinks } from "../ties/TieLinks";
import { tieAddress, TiePage } from "../ties/TiePage";
import { ImportedStandings } from "./ImportedStandings";
import { type SessionProps, resultCounts } from "./currentSession";

interface MethodProps extends SessionProps {
  method: Api["Method"];
}

export function Standings({ session, method }: MethodProps) {
  const { link, closed } = session;
  if (session.as_published) return <AsPublished session={session} />;
  const begun = resultCounts(session).entered > 0;
  const toCard = ({ number }: Api["RankingRow"]) =>
    link("ranking", method, formatAddress({ page: "pair", pair: number }));
  return (
    <>
      <RankingHeading session={session}>
        {begun && (
          <a class="button" href={link("ranking", method, "boards")}>
            {t("Explore the boards")}
          </a>
        )}
      </RankingHeading>
      {!begun && (
        <Empty
          icon={ListOrdered}
          title={t("The ranking will appear when the first results are in.")}
        />
      )}
      {begun && <HiddenBoardsNotice session={session} />}
      {begun && (
        <Fetch url={session.api.url("/rankings", { method })}>
          {({ main, others, no_masterpoints, matches }) => (
            <>
              <OtherMethodNotice session={session} method={method} />
              <div class="columns even">
                <Rankings
                  rankings={matches ? main : [...main, ...others]}
                  linkTo={(row) => row.number && toCard(row)}
                />
                {matches && <CrossTable session={session} table={matches} />}
              </div>
              {matches && (
                <div class="medium stack">
                  <Rankings rankings={others} captioned />
                </div>
              )}
              {closed && method === session.rules.method && <SessionTieLinks session={session} />}
              {no_masterpoints.map((why) => (
                <p key={why} class="quiet">
                  {t("No masterpoints: {reason}.", { reason: why })}
                </p>
              ))}
            </>
          )}
        </Fetch>
      )}
      {begun && <MethodChoice session={session} method={method} />}
    </>
  );
}

/** The ranking's heading, with its menu. Any children are buttons. */
function RankingHeading({ session, children }: SessionProps & { children?: ComponentChildren }) {
  const { link, event, kind } = session;
  const menu = (
    <>
      <a href={link("fines")}>
        <Gavel /> {FINE_HEADINGS[kind.entrant.key]}
      </a>
      <a href={link("scoring")}>
        <Calculator /> {t("Change the scoring")}
      </a>
      {event && (
        <a href={href("events", event)}>
          <Layers /> {t("The event")}
        </a>
      )}
    </>
  );
  return (
    <Heading actions={children} menu={menu}>
      {session.closed ? t("Final ranking") : t("Ranking so far")}
    </Heading>
  );
}

function SessionTieLinks({ session: { api, link } }: SessionProps) {
  return <TieLinks url={api.url("/ties")} linkTo={(tie) => link(...tieAddress(tie))} />;
}

/** Splits the tie that the rest of the address names. */
export function SessionTie({ session, route }: SessionProps & { route: Route }) {
  const { id, api, link } = session;
  const back: [string, string] = [link("ranking"), t("Ranking")];
  return <TiePage url={api.url("/ties")} owner={{ session: id }} route={route} back={back} />;
}

function AsPublished({ session }: SessionProps) {
  return (
    <>
      {resultCounts(session).entered > 0 && <RankingHeading session={session} />}
      <ImportedStandings session={session} />
      <SessionTieLinks session={session} />
    </>
  );
}

function MethodChoice({ session, method }: MethodProps) {
  if (!session.kind.methods.length) return null;
  return (
    <div class="medium">
      <Choice
        label={t("View as")}
        look="long"
        options={session.kind.methods}
        value={method}
        onChoose={(chosen) => navigate(session.link("ranking", chosen))}
        show={(each) => METHODS[each]}
      />
    </div>
  );
}

function OtherMethodNotice({ session, method }: MethodProps) {
  if (method === session.rules.method) return null;
  return (
    <p class="notice medium">
      {t("{method}, for interest only. The result and the files still use {official}.", {
        method: METHODS[method],
        official: METHODS[session.rules.method],
      })}{" "}
      {session.files_refused
        ? t("It can be printed once no board is hidden.")
        : tRich("<link>Print this view</link>.", {
            link: (text) => (
              <a href={session.api.url("/results.htm", { method })} target="_blank" rel="noopener">
                {text}
              </a>
            ),
          })}
    </p>
  );
}

interface ScoreExplanationProps extends SessionProps {
  method?: Api["Method"];
  pair: string;
  board: number;
  back: [to: string, label: string];
}

export function ScoreExplanation({ session, method, pair, board, back }: ScoreExplanationProps) {
  return (
    <div class="medium stack">
      <Heading back={back}>{words.howScored(board)}</Heading>
      <Fetch url={session.api.url("/pairs/{pair}/boards/{board}", { pair, board, method })}>
        {(working) => <Explanation working={working} />}
      </Fetch>
    </div>
  );
}
