/** Starts the competition pages' script, which sorts tables, draws charts and looks up players. */
import { type ComponentType, render } from "preact";
import "../shared/tokens.css";
import "../shared/components.css";
import { PartnerAnalysis } from "./PartnerAnalysis";
import { AttendanceByMonth, AttendanceByYear, SitOuts } from "./Attendance";
import { ComparePlayers } from "./ComparePlayers";
import { PlayerPage } from "./PlayerPage";
import { sortOnClick } from "./sorting";
import "./ladders.css";

const PAGES: Record<string, ComponentType> = {
  analysis: PartnerAnalysis,
  graph: AttendanceByMonth,
  howyou: ComparePlayers,
  players: PlayerPage,
  sitout: SitOuts,
  yearcompare: AttendanceByYear,
};

const app = document.getElementById("app");
const Page = PAGES[app?.dataset.page ?? ""];
if (app && Page) render(<Page />, app);

document.addEventListener("click", sortOnClick);

const counted = document.getElementById("counted") as HTMLInputElement | null;
const showCounted = () => document.body.classList.toggle("with-counted", counted?.checked ?? false);
counted?.addEventListener("change", showCounted);
addEventListener("pageshow", showCounted);
