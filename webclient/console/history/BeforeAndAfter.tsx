/** Lists changes, showing each thing as it was and as it is or would be. */
import type { Api } from "../../shared/api";
import { richLabelled } from "../../shared/language/labels";
import { tContext } from "../../shared/language/translate";
import { ResultMark } from "../results/ResultLine";

export function BeforeAndAfter({ changes }: { changes: Api["ChangeView"][] }) {
  return (
    <ul class="changes">
      {changes.map(({ about, before, after }, index) => (
        <li key={index}>
          {about !== changes[index - 1]?.about && <b>{about}</b>}
          {before && <ChangedValue said={before} gone />}
          {after && <ChangedValue said={after} />}
        </li>
      ))}
    </ul>
  );
}

function ChangedValue({
  said: { text, outcome, score },
  gone,
}: {
  said: Api["RecordView"];
  gone?: boolean;
}) {
  return (
    <p class={gone ? "gone" : "come"}>
      <span>{gone ? tContext("before a change", "Was") : tContext("after a change", "Now")}</span>
      <span>
        {outcome ? richLabelled(text, <ResultMark outcome={outcome} score={score} />) : text}
      </span>
    </p>
  );
}
