/** Draws the top of the display: the club's logo and name, what is being played, and any buttons. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { apiUrl, type Problem } from "../shared/api";
import { useFetched } from "../shared/requests";
import { redraw } from "../shared/storage";
import { Fit } from "./fitting/Fit";

/** The club's name and logo seldom change, so they are fetched only this often. */
const STATUS_INTERVAL = 60_000;

interface Props {
  /** The club's name, if the caller has it fresher than the header does. */
  club?: string;
  subject?: string;
  /** This takes the subject's place, so that the rest of the display does not move. */
  problem?: Problem;
  children?: ComponentChildren;
}

export function Header({ club, subject, problem, children }: Props) {
  const { value: status, reload } = useFetched(apiUrl("/status"));
  useEffect(() => {
    const timer = setInterval(() => void reload(), STATUS_INTERVAL);
    return () => clearInterval(timer);
  }, [reload]);
  return (
    <header class={problem ? "offline" : ""}>
      {status?.logo && <img class="logo" src={status.logo} alt="" onLoad={redraw} />}
      <Fit>
        <div class="header-line">
          <p>
            <b>{club || status?.club || "Trickbox"}</b>{" "}
            {problem ? <span role="alert">{problem.message}</span> : <span>{subject}</span>}
          </p>
          <div>{children}</div>
        </div>
      </Fit>
      <span class="mark" role="img" aria-label="Trickbox" />
    </header>
  );
}
