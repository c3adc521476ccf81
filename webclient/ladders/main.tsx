/** What the competition pages need of a script: sorting, charts and looking up a player. */
import { type ComponentType, render } from "preact";
import "../shared/tokens.css";
import "../shared/components.css";
import { Analysis } from "./Analysis";
import { ByMonth, ByYear, SitOuts } from "./Attendance";
import { Form } from "./Form";
import { PlayerPage } from "./PlayerPage";
import { sortOnClick } from "./sorting";
import "./ladders.css";

const PAGES: Record<string, ComponentType> = {
  analysis: Analysis,
  graph: ByMonth,
  howyou: Form,
  players: PlayerPage,
  sitout: SitOuts,
  yearcompare: ByYear,
};

const app = document.getElementById("app");
const Page = PAGES[app?.dataset.page ?? ""];
if (app && Page) render(<Page />, app);

document.addEventListener("click", sortOnClick);

const counted = document.getElementById("counted") as HTMLInputElement | null;
const showCounted = () => document.body.classList.toggle("with-counted", counted?.checked ?? false);
counted?.addEventListener("change", showCounted);
addEventListener("pageshow", showCounted);
