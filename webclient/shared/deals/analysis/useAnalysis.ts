/** Fetches and keeps the analysis of one deal, strain and declarer, as the cards are played. */
import { useEffect, useState } from "preact/hooks";
import { type Analyse, type AnalysisQuestion, type CardValues, keepsTo } from "./cardPlay";

const PACK = 52;

/** A best line. `cards` starts at the opening lead, and the first `from` had been played. */
export interface BestLine {
  from: number;
  cards: string[];
}

/**
 * Each answer and failure is kept under the cards that it is about, so one that comes late cannot
 * mark another position. Only one question is asked at a time, so quick taps skip some positions.
 */
export function useAnalysis(question: AnalysisQuestion, leads?: CardValues, analyse?: Analyse) {
  const { played } = question;
  const here = played.join(" ");
  const [answers, setAnswers] = useState<Record<string, CardValues>>({});
  const [line, setLine] = useState<BestLine>();
  const [lineWantedAt, setLineWantedAt] = useState<string>();
  const [failure, setFailure] = useState<{ at: string; message: string }>();
  const [asking, setAsking] = useState(false);

  const valuesAfter = (cards: string[]) =>
    answers[cards.join(" ")] ?? (cards.length ? undefined : leads);
  const problem = failure?.at === here ? failure.message : undefined;
  const bestLine = lineWantedAt === here;
  const isNeeded = !problem && played.length < PACK && (bestLine || !valuesAfter(played));

  useEffect(() => {
    if (!analyse || !isNeeded || asking) return;
    const ask = async () => {
      setAsking(true);
      try {
        const { tricks, line: rest } = await analyse({ ...question, bestLine });
        setAnswers((known) => ({ ...known, [here]: tricks }));
        if (rest) setLine({ from: played.length, cards: [...played, ...rest] });
        if (bestLine) setLineWantedAt((at) => (at === here ? undefined : at));
        setFailure(undefined);
      } catch (error) {
        setFailure({ at: here, message: (error as Error).message });
      }
      setAsking(false);
    };
    void ask();
  });

  return {
    valuesAfter,
    problem,
    isWaiting: !!analyse && isNeeded,
    /** The best line, for as long as the play keeps to it. */
    line: line && keepsTo(line, played) ? line : undefined,
    showLine() {
      setFailure(undefined);
      setLineWantedAt(here);
    },
    tryAgain: () => setFailure(undefined),
  };
}
