/** Shows one movement from the library, which can be adjusted and printed without a session. */
import { useState } from "preact/hooks";
import { apiUrl, post, postSlowly } from "../../../shared/api";
import { ProblemNotice } from "../../../shared/Form";
import { ActionButton } from "../../core/Controls";
import { Heading } from "../../core/Heading";
import { Fetch, useLive, useSaved } from "../../core/live";
import { tablesInWords } from "../../core/phrases";
import { navigate, href } from "../../core/route";
import { movementChoiceOf, type MovementDetail, ORIGINS } from "./chosenMovement";
import { MovementOptions } from "./MovementOptions";
import { MOVEMENT_PAPERS, Papers } from "./Papers";
import {
  FavouriteCheckbox,
  Collapsible,
  MovementInstructions,
  ProsAndCons,
  MovementTravellers,
} from "./MovementDescription";
import { RoomPicture } from "./RoomPicture";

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
    await post("/console/movements/remove", { key });
    navigate(href("movements"));
    saved({ text: `Removed ${usual.name}.` });
  };
  return (
    <>
      <Heading back={[href("movements"), "Movements"]}>{detail.name}</Heading>
      <p class="quiet">
        {tablesInWords(detail.tables)}, {detail.summary}; {detail.duration}. {ORIGINS[origin]}.
      </p>
      <div class="columns even">
        <div class="stack">
          <ProsAndCons {...detail} />
          <MovementOptions detail={detail} chosen={chosen} pick={pick} anySize />
          <ProblemNotice problem={problem} />
          <FavouriteCheckbox detail={detail} />
          <MovementInstructions detail={detail} />
          <MovementTravellers detail={detail} />
        </div>
        <div class="stack">
          <RoomPicture places={detail.places} />
          <Papers
            papers={MOVEMENT_PAPERS}
            pdfUrl={(paper) =>
              apiUrl("/console/movements/papers/{paper}.pdf", { paper, ...chosen })
            }
            sendToStick={() => postSlowly("/console/movements/papers/stick", null, chosen)}
          />
          <div class="buttons">
            {own && (
              <a class="button" href={href("movements", "cards", key, "edit")}>
                Change its cards
              </a>
            )}
            <a class="button" href={href("movements", "cards", key)}>
              Make a changed copy
            </a>
          </div>
          {own && (
            <Collapsible title="Remove it from the library">
              <p>Sessions that have used it are not affected.</p>
              <ActionButton run={remove}>Remove</ActionButton>
            </Collapsible>
          )}
        </div>
      </div>
    </>
  );
}
