/** Describes where a device records, whether it is a tablet, a player's phone or a kibitzer's. */
import { useEffect } from "preact/hooks";
import type { Api } from "../../shared/api";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";
import {
  discardOldRecordings,
  followRound,
  refreshRecorderView,
  sendRecordings,
} from "./localRecordings";
import type { Outcome } from "./recordRules";

export type Board = Api["WatchedBoard"];

export interface RecorderPlace {
  at: { session: string; table: number; round: number };
  boards: Board[];
  /** The server's word on this round. It is missing if there has been no Wi-Fi since the move. */
  view?: Api["RecorderView"];
  /** The props that give a `Page` its header. */
  header: { state: TableState } | { where: string };
  /** Opens a board's recording or, with no board, the list of boards. */
  open: (board?: number) => void;
  /** Opens a board's entry with this result filled in. A kibitzer, who cannot score, has none. */
  confirm?: (board: number, outcome: Outcome) => void;
}

export const recordingOn = ({ view }: RecorderPlace, board: number) =>
  view?.recordings.find((each) => each.board === board);

/**
 * Sends this device's recordings, and asks about the table's, whenever its view is fetched.
 * `asked` is the round to ask about, and `shown` is the one on the screen.
 */
export function useRecordingSync(session: string, asked?: number, shown = asked): void {
  const { view } = connection;
  useEffect(() => {
    followRound(asked);
    void sendRecordings();
    void refreshRecorderView();
  }, [view, asked]);
  useEffect(() => {
    if (shown !== undefined) discardOldRecordings(session, shown);
  }, [view, session, shown]);
}
