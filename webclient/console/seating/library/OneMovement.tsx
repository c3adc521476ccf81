/** A movement in the library: to look at, cut to size and print, with no session. */
import { useState } from "preact/hooks";
import { post, withQuery } from "../../../shared/api";
import { ProblemNotice } from "../../../shared/Form";
import { Action, Heading } from "../../core/Controls";
import { Fetch, useLive, useSaved } from "../../core/live";
import { tablesInWords } from "../../core/phrases";
import { go, href } from "../../core/route";
import { choiceIn, type Detail, LIBRARY, ORIGINS } from "./chosenMovement";
import { Options } from "./MovementOptions";
import { Papers } from "./Papers";
import { Favourite, Folded, Instructions, Points, Travellers } from "./MovementDescription";
import { Picture } from "./RoomPicture";

export function OneMovement({ named }: { named: string }) {
  return (
    <Fetch<Detail> path={withQuery(`${LIBRARY}/usual`, { key: named })}>
      {(usual) => <Shown usual={usual} />}
    </Fetch>
  );
}

function Shown({ usual }: { usual: Detail }) {
  const saved = useSaved();
  const [chosen, pick] = useState(choiceIn(usual));
  const { value: detail = usual, problem } = useLive<Detail>(
    withQuery(`${LIBRARY}/preview`, chosen),
  );
  const { key, origin } = usual;
  const own = origin !== "standard" && origin !== "searched";
  const remove = async () => {
    await post(`${LIBRARY}/remove`, { key });
    go(href("movements"));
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
          <Points {...detail} />
          <Options detail={detail} chosen={chosen} pick={pick} anySize />
          <ProblemNotice problem={problem} />
          <Favourite detail={detail} />
          <Instructions detail={detail} />
          <Travellers detail={detail} />
        </div>
        <div class="stack">
          <Picture places={detail.places} />
          <Papers path={(paper) => withQuery(`${LIBRARY}/papers/${paper}`, chosen)} />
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
            <Folded title="Remove it from the library">
              <p>Sessions that have used it are not affected.</p>
              <Action run={remove}>Remove</Action>
            </Folded>
          )}
        </div>
      </div>
    </>
  );
}
