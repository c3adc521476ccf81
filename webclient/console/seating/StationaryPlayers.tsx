/** Shows who needs to stay at one table, and lets the director overrule that for one session. */
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../shared/api";
import { ProblemNotice } from "../../shared/Form";
import { useAttempt } from "../../shared/requests";
import { ActionButton, Checkbox, Select } from "../core/Controls";
import { Heading } from "../core/Heading";
import { Fetch, useLive, useSaved } from "../core/live";
import { href } from "../core/route";
import { pairInFull, type SessionProps } from "../sessions/currentSession";

type Props = SessionProps & { view: Api["StationaryView"] };

export const useStationary = ({ session }: SessionProps) =>
  useLive(session.api.url("/stationary")).value;

/** Names those who are counted as stationary, for a screen whose advice or draw allows for them. */
export function StationaryCounted({ session, view }: SessionProps & Partial<Props>) {
  if (!view?.players.length) return null;
  const names = view.players
    .filter((each) => each.stays)
    .map((each) => (each.pair ? each.name : `${each.name} (expected)`));
  return (
    <p>
      <b>Staying at one table:</b> {names.join(", ") || "nobody tonight"}.{" "}
      <a href={session.link("stationary")} aria-label="Change who stays at one table">
        Change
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
    saved({ text: "The seats are changed.", undo: () => session.api.post("/undo", done) });
  };
  return (
    <div class="notice stack medium" role="status">
      {warnings.map(({ person, warning }) => (
        <p key={person}>
          <b>{warning}</b>
        </p>
      ))}
      {view.swaps.length > 0 && (
        <>
          <p>{view.swaps.join(" ")}</p>
          <div>
            <ActionButton run={swap}>Change the seats</ActionButton>
          </div>
        </>
      )}
      {linked && (
        <p>
          <a href={session.link("stationary")}>Say who can move tonight</a>
        </p>
      )}
    </div>
  );
}

export function StationaryPlayers({ session }: SessionProps) {
  return (
    <div class="narrow stack">
      <Heading back={[session.link("names"), "Names"]}>Who stays at one table tonight?</Heading>
      <Fetch url={session.api.url("/stationary")}>
        {(view) => <Choices session={session} view={view} />}
      </Fetch>
      <p class="quiet">
        This is for tonight alone, and is shown only on the console. To have it remembered, tick it
        on the person’s page under <a href={href("members")}>Members</a>.
      </p>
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
    <>
      <div>
        {view.players.map(({ person, name, pair, remembered, stays }) => (
          <Checkbox
            key={person}
            label={name}
            hint={[
              pair ? pairInFull(session, pair).split(":")[0] : "Expected, and not yet seated",
              remembered ? "usually stays" : "tonight only",
            ].join(" · ")}
            on={sent?.person === person ? sent.stays : stays}
            onChange={(on) => choose(person, on)}
          />
        ))}
        {!view.players.length && <p class="card">Nobody who is playing needs to.</p>}
      </div>
      {view.others.length > 0 && (
        <Select
          label="Somebody else, for tonight"
          options={[null, ...view.others]}
          value={null}
          onChoose={(each) => each && choose(each.person, true)}
          show={(each) => each?.name ?? "Choose a player"}
        />
      )}
      <ProblemNotice problem={attempt.problem} />
      <Warnings session={session} view={view} />
    </>
  );
}
