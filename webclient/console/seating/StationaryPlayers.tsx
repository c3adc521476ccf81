/** Shows who needs to stay at one table, and lets the director overrule that for one session. */
import { Armchair } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { tRich } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { useAttempt } from "../../shared/requests";
import { ActionBar, ActionButton, Checkbox, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { href } from "../core/route";
import { Empty } from "../core/States";
import { Why } from "../core/Why";
import { pairTitle, type SessionProps } from "../sessions/currentSession";

type Props = SessionProps & { view: Api["StationaryView"] };

/** With more warnings than this, other screens only count them. */
const MOST_WARNINGS_ELSEWHERE = 2;

export const useStationary = ({ session }: SessionProps) =>
  useLive(session.api.url("/stationary")).value;

/** Names those who are counted as stationary, for a screen whose advice or draw allows for them. */
export function StationaryCounted({ session, view }: SessionProps & Partial<Props>) {
  if (!view?.players.length) return null;
  const names = view.players
    .filter((each) => each.stays)
    .map((each) => (each.pair ? each.name : t("{name} (expected)", { name: each.name })));
  return (
    <p>
      {names.length
        ? tRich("<b>Staying at one table:</b> {names}.", { names: names.join(", ") })
        : tRich("<b>Staying at one table:</b> nobody tonight.")}{" "}
      <a href={session.link("stationary")} aria-label={t("Change who stays at one table")}>
        {t("Change")}
      </a>
    </p>
  );
}

/** Warns of each stationary player who has been seated where they will have to move. */
export function StationaryWarnings({ session }: SessionProps) {
  const view = useStationary({ session });
  return view ? <Warnings session={session} view={view} linked /> : null;
}

function Warnings({ session, view, linked }: Props & { linked?: boolean }) {
  const saved = useSaved();
  const warnings = view.players.filter((each) => each.warning);
  if (!warnings.length) return null;
  const swap = async () => {
    const done = await session.api.post("/stationary/swap");
    saved({ text: t("The seats are changed."), undo: () => session.api.post("/undo", done) });
  };
  const choices = session.link("stationary");
  if (linked && warnings.length > MOST_WARNINGS_ELSEWHERE) {
    return (
      <p class="notice" role="status">
        <b>
          {tPlural(
            "{count} player needs to stay at one table, but their seat moves.",
            "{count} players need to stay at one table, but their seats move.",
            warnings.length,
          )}
        </b>{" "}
        <a href={choices}>{t("See who they are")}</a>
      </p>
    );
  }
  return (
    <div class="notice stack" role="status">
      <div>
        {warnings.map(({ person, warning }) => (
          <p key={person}>
            <b>{warning}</b>
          </p>
        ))}
        <p>
          {view.swaps.join(" ")} {linked && <a href={choices}>{t("Say who can move tonight")}</a>}
        </p>
      </div>
      {view.swaps.length > 0 && <ActionButton run={swap}>{t("Change the seats")}</ActionButton>}
    </div>
  );
}

export function StationaryPlayers({ session }: SessionProps) {
  return (
    <div class="stack">
      <Heading back={[session.link("names"), t("Names")]}>
        {t("Who stays at one table tonight?")}
      </Heading>
      <Fetch url={session.api.url("/stationary")}>
        {(view) => <Choices session={session} view={view} />}
      </Fetch>
      <Why question={t("Is this remembered?")} manual="members.html#stationary-players">
        <p>
          {tRich(
            "This is for tonight alone, and is shown only on the console. To have it remembered, tick it on the person’s page under <link>Members</link>.",
            { link: (text) => <a href={href("members")}>{text}</a> },
          )}
        </p>
      </Why>
      <ActionBar>
        <a class="button primary" href={session.link("names")}>
          {t("Done")}
        </a>
      </ActionBar>
    </div>
  );
}

function Choices({ session, view }: Props) {
  const saved = useSaved();
  const attempt = useAttempt();
  // A tick shows at once, and gives way to the server's own answer when that arrives.
  const [sent, setSent] = useState<Api["StationaryChoice"]>();
  const answered = view.players.map((each) => each.person + each.stays).join();
  useEffect(() => setSent(undefined), [answered, attempt.problem]);
  const choose = (person: string, stays: boolean) =>
    attempt.run(async () => {
      setSent({ person, stays });
      await session.api.post("/stationary", { person, stays });
      saved();
    });
  return (
    <div class="columns even">
      <div class="card stack">
        {!view.players.length && (
          <Empty
            icon={Armchair}
            // Translators: It means that nobody needs to stay at one table.
            title={t("Nobody who is playing needs to")}
          />
        )}
        <div class="pair-ticks">
          {view.players.map(({ person, name, pair, remembered, stays }) => (
            <Checkbox
              key={person}
              label={name}
              hint={[
                pair ? pairTitle(session, pair) : t("Expected, and not yet seated"),
                remembered ? t("usually stays") : t("tonight only"),
              ].join(" · ")}
              on={sent?.person === person ? sent.stays : stays}
              onChange={(on) => choose(person, on)}
            />
          ))}
        </div>
        {view.others.length > 0 && (
          <Select
            label={t("Somebody else, for tonight")}
            options={[null, ...view.others]}
            value={null}
            onChoose={(each) => each && choose(each.person, true)}
            show={(each) => each?.name ?? t("Choose a player")}
          />
        )}
        <ProblemNotice problem={attempt.problem} />
      </div>{" "}
      <Warnings session={session} view={view} />
    </div>
  );
}
