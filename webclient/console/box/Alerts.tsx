/** What the box needs the director to know. */
import { type Api, post } from "../../shared/api";
import { Action } from "../core/Controls";
import { useSaved } from "../core/live";
import { href } from "../core/route";
import { BOX, type Hardware, useBox } from "./context";
import { LeftOut } from "../usb/StickContents";
import { isTrouble, PulledOut, StickNotice } from "../usb/Sticks";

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
          {box.recovery.split("\n").map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <div class="buttons">
            {box.lost_sessions.length > 0 && page !== "backups" && (
              <a class="button" href={href("box", "backups")}>
                How to bring it back
              </a>
            )}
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

function StickAlerts({ hardware, finishing }: TonightsProps & { hardware: Hardware }) {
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
    </>
  );
}

/** For a box that has run no session, which is probably a spare that wants the club's data. */
export function BackupOnStick() {
  return (
    <div class="notice good stack">
      <p>The stick holds a backup. If this box is replacing another, restore that first.</p>
      <div class="buttons">
        <a class="button" href={href("box", "backups")}>
          See what is in it
        </a>
      </div>
    </div>
  );
}
