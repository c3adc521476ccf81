/** What the box needs the director to know. */
import { type Api, post } from "../../shared/api";
import { Action } from "../Controls";
import { useSaved } from "../live";
import { href } from "../route";
import { BOX, type Hardware, useBox } from "./context";
import { LeftOut } from "./StickContents";
import { isTrouble, PulledOut, StickNotice } from "./Sticks";

interface Props {
  box: Api["BoxView"];
  /** Only that page's; or else all of them, each with a link to its page. */
  page?: string;
}

export function Alerts({ box, page }: Props) {
  const saved = useSaved();
  const seen = () => post(`${BOX}/recovery-seen`).then(() => saved());
  return (
    <>
      {box.recovery && (
        <div class="notice bad stack">
          <p>{box.recovery}</p>
          <div class="buttons">
            <Action run={seen}>I have read this</Action>
          </div>
        </div>
      )}
      {box.alerts
        .filter((alert) => !page || alert.page === page)
        .map((alert) => (
          <p key={alert.text} class="notice">
            {alert.text} {!page && <a href={href("box", alert.page)}>Look at it</a>}
          </p>
        ))}
    </>
  );
}

interface TonightsProps {
  /** A club with no sessions is probably a new box, wanting its data. */
  newClub: boolean;
  /** The Finish page itself says what was left off a stick. */
  finishing: boolean;
}

/** Above tonight's session. */
export function TonightsAlerts(props: TonightsProps) {
  const box = useBox();
  if (!box) return null;
  return (
    <>
      <Alerts box={box} />
      {box.hardware && <StickAlerts hardware={box.hardware} {...props} />}
    </>
  );
}

function StickAlerts({ hardware, newClub, finishing }: TonightsProps & { hardware: Hardware }) {
  const { sticks, pulled_out } = hardware;
  return (
    <>
      {pulled_out && <PulledOut />}
      {sticks
        .filter(({ visit }) => isTrouble(visit))
        .map(({ id, visit }) => (
          <StickNotice key={id} visit={visit} />
        ))}
      {!finishing && sticks.map((stick) => <LeftOut key={stick.id} stick={stick} />)}
      {newClub && sticks.some((stick) => stick.backups && !stick.clubs) && (
        <p class="notice good">
          The stick holds a backup. <a href={href("box", "backups")}>See what is in it</a>
        </p>
      )}
    </>
  );
}
