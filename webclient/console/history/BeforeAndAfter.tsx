/** Things as they were, and as they are or would be. */
import type { Api } from "../../shared/api";
import { ResultMark } from "../results/ResultLine";

export function Changes({ changes }: { changes: Api["ChangeView"][] }) {
  return (
    <ul class="changes">
      {changes.map(({ about, before, after }, index) => (
        <li key={index}>
          {about !== changes[index - 1]?.about && <b>{about}</b>}
          {before && <Said said={before} gone />}
          {after && <Said said={after} />}
        </li>
      ))}
    </ul>
  );
}

function Said({ said: { text, outcome, score }, gone }: { said: Api["Said"]; gone?: boolean }) {
  return (
    <p class={gone ? "gone" : "come"}>
      <span>{gone ? "Was" : "Now"}</span>
      <span>
        {text}
        {outcome && ": "}
        {outcome && <ResultMark outcome={outcome} score={score} />}
      </span>
    </p>
  );
}
