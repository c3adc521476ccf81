/** Gathers the screens for recording. A device loads them only if the club allows recording. */
import "../../shared/deals/deals.css";
import "./recording.css";

export { Kibitzer } from "./Kibitzer";
export { RecordButton, RecordingNotices, RecordingSync, RecordScreen } from "./TableRecording";
