/** Shows one movement from the library, which can be adjusted and printed without a session. */
import { Copy, Pencil, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Api, apiUrl, postSlowly } from "../../../shared/api";
import { ProblemNotice } from "../../../shared/Form";
import { t, tContext } from "../../../shared/language/translate";
import { ActionButton } from "../../core/Controls";
import { Subheading } from "../../core/Heading";
import { Fetch, useLive, useSaved } from "../../core/live";
import { tablesInWords } from "../../core/wording/phrases";
import { withSemicolons } from "../../core/wording/punctuation";
import { navigate, href } from "../../core/route";
import { ListScreen } from "../ListScreen";
import { movementChoiceOf, type MovementDetail, ORIGINS } from "./chosenMovement";
import { MovementOptions } from "./MovementOptions";
import { MOVEMENT_PAPERS, Papers } from "./Papers";
import { FavouriteCheckbox, ProsAndCons } from "./MovementDescription";
import { InstructionsCard, PictureCard, PrintPlan } from "./PlanCards";
import { removeMovement } from "./removal";

export function OneMovement({ named }: { named: string }) {
  return (
    <Fetch url={apiUrl("/console/movements/usual", { key: named })}>
      {(usual) => <MovementPage usual={usual} />}
    </Fetch>
  );
}

function MovementPage({ usual }: { usual: MovementDetail }) {
  const saved = useSaved();
  const [chosen, pick] = useState(movementChoiceOf(usual));
  const { value: detail = usual, problem } = useLive(apiUrl("/console/movements/preview", chosen));
  const { key, origin } = usual;
  const own = origin !== "standard" && origin !== "searched";
  const remove = async () => {
    const removed = await removeMovement(key, usual.name);
    navigate(href("movements"));
    saved(removed);
  };
  const pdfUrl = (paper: Api["Paper"], language?: string) =>
    apiUrl("/console/movements/papers/{paper}.pdf", { paper, language, ...chosen });
  const menu = (
    <>
      {own && (
        <a href={href("movements", "cards", key, "edit")}>
          <Pencil /> {tContext("movement cards", "Change its cards")}
        </a>
      )}
      <a href={href("movements", "cards", key)}>
        <Copy /> {t("Make a changed copy")}
      </a>
      {own && (
        <ActionButton danger run={remove}>
          <Trash2 /> {t("Remove it from the library")}
        </ActionButton>
      )}
    </>
  );
  return (
    <ListScreen
      back={[href("movements"), t("Movements")]}
      title={detail.name}
      about={`${tablesInWords(detail.tables)}, ${withSemicolons([detail.summary, detail.duration])}. ${ORIGINS[origin]}.`}
      actions={<PrintPlan url={pdfUrl("plan")} />}
      menu={menu}
    >
      <div class="columns even halves">
        <div class="stack">
          <section class="card stack">
            <Subheading>{t("How it is played")}</Subheading>
            <ProsAndCons {...detail} />
            <MovementOptions detail={detail} chosen={chosen} pick={pick} anySize />
            <ProblemNotice problem={problem} />
            <FavouriteCheckbox detail={detail} />
          </section>
          <InstructionsCard detail={detail} />
        </div>
        <PictureCard detail={detail} />
        <Papers
          papers={MOVEMENT_PAPERS}
          pdfUrl={pdfUrl}
          sendToStick={() => postSlowly("/console/movements/papers/stick", null, chosen)}
        />
      </div>
    </ListScreen>
  );
}
