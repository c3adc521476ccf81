/** Holds the explorer on a phone or a tablet. This module is loaded on first use. */
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Explorer } from "../../explorer/Explorer";
import type { Host } from "../../explorer/host";
import { explorerWords } from "../../explorer/words";
import { type Api, apiUrl, get } from "../../shared/api";
import { analyseOnServer } from "../../shared/deals/analyseOnServer";
import { ProblemNotice } from "../../shared/Form";
import { catalogue } from "../../shared/language/catalogue";
import { useFetched } from "../../shared/requests";
import { NewPhonePrompts } from "../joining/OtherPhones";
import { Page } from "../Page";
import { connection } from "../state/sync";
import type { TableState } from "../state/tableState";
import "../../explorer/enlarged.css";
import "./exploring.css";
import { ScoreQuery } from "./ScoreQuery";
import { words } from "../words";

interface Props {
  session: string;
  address: string;
  /** This is given while the device is scoring. */
  state?: TableState;
}

export function Exploring({ session, address, state }: Props) {
  const { view, online } = connection;
  const { value, problem, forThisUrl, reload } = useFetched(apiUrl("/table/evening", { session }));
  useEffect(() => void reload(), [reload, view, online]);
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("exploring");
    return () => classList.remove("exploring");
  }, []);
  const foot = [
    <button onClick={() => history.back()}>{words.back}</button>,
    state && <BackToScoring state={state} />,
  ];
  const frame = (title: string, body: ComponentChildren) => (
    <Page key={value && forThisUrl ? address : "loading"} state={state} title={title} foot={foot}>
      {state && <NewPhonePrompts state={state} />}
      {body}
    </Page>
  );
  if (!value || !forThisUrl || problem?.final) {
    const title = problem ? explorerWords.sections : words.loading;
    return frame(title, <ProblemNotice problem={problem} />);
  }
  const about = (card: Api["EveningCard"]) => ({ session, pair: card.pair.id });
  const host: Host = {
    href: (to) => `#${to}`,
    frame,
    detail: (card, board) => get(apiUrl("/table/evening/board", { ...about(card), board })),
    form: (card) => () => get(apiUrl("/table/evening/form", about(card))),
    fileUrl: (card, kind) =>
      apiUrl("/table/evening/file", { ...about(card), kind, language: catalogue.code }),
    analyse: analyseOnServer,
    viewer: "/deal",
    resultActions: (card, board) => <ScoreQuery {...about(card)} board={board} />,
  };
  return <Explorer evening={value} host={host} address={address} />;
}

/** Once the round is over, it is the main button, since the next table may be waiting for this phone. */
function BackToScoring({ state }: { state: TableState }) {
  const hasMove =
    !state.toPlay(state.round).length && state.round.round < state.seated.rounds_in_all;
  return (
    <button class={hasMove ? "primary" : ""} onClick={state.home}>
      {hasMove ? explorerWords.toNextRound : explorerWords.toScoring}
    </button>
  );
}
