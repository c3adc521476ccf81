/**
 * Lists the screens that are not needed to join by a card, enter a result or move. They are fetched
 * as soon as the first screen is drawn, so that they are at hand if the Wi-Fi goes.
 */
export { fullDate } from "../shared/language/dates";
export { Rankings } from "../shared/results/Rankings";
export { ChooseOtherBoard, LeadWarning } from "./entry/LeadWarning";
export { Dispute, OtherDeviceEntry } from "./entry/OtherDeviceEntry";
export { RefusedEntryDetails } from "./entry/RefusedEntryDetails";
export { ChooseTable } from "./joining/ChooseTable";
export { PhonesHere } from "./joining/PhonesHere";
export { Preferences } from "./preferences/Preferences";
export { PlayedBoards } from "./results/PlayedBoards";
export { ReportNoTime, RequestCorrection } from "./round/ChooseBoard";
export { ChooseRound } from "./round/ChooseRound";
export { LeaveTable } from "./round/LeaveTable";
export { Menu } from "./round/Menu";
export { PendingCorrection } from "./round/PendingCorrection";
