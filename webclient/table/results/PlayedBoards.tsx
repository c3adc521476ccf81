/** Lists every board whose result a player's phone may show, for when it has no Wi-Fi. */
import { useEffect } from "preact/hooks";
import { OutcomeMark } from "../../shared/Contract";
import { t } from "../../shared/language/translate";
import { Page } from "../Page";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";
import { words } from "../words";
import { MY_RESULTS } from "./explorerAddress";

export function PlayedBoards({ state }: { state: TableState }) {
  useEffect(() => {
    if (connection.online) location.replace(MY_RESULTS);
  });
  const back = <button onClick={state.home}>{words.back}</button>;
  return (
    <Page state={state} title={words.myResults} foot={back}>
      {!state.visibleResults.length && (
        <p>{t("A board is listed here once it has been entered with this phone at the table.")}</p>
      )}
      {[...state.visibleResults].reverse().map(({ board, round, entered }) => (
        <button
          key={board}
          class="option line"
          onClick={() => state.go({ name: "traveller", round, board })}
        >
          <span class="quiet">{words.board(board)}</span>
          <b>
            <OutcomeMark outcome={entered} />
          </b>
        </button>
      ))}
    </Page>
  );
}
