/** Shows the season so far of a card's players. */
import { type Card, useEvening, useLoaded } from "./host";
import { CardLink, namesOf, Waiting } from "./parts";
import { SeasonForm } from "./SeasonForm";
import { explorerWords } from "./words";

export function FormPage({ card }: { card: Card }) {
  const fetchForm = useEvening().host.form(card) ?? (() => Promise.resolve([]));
  const form = useLoaded(card.pair.number, fetchForm);
  return (
    <>
      <CardLink pair={card.pair.number}>{namesOf(card)}</CardLink>
      {!form.value && <Waiting {...form} />}
      {form.value?.length === 0 && <p>{explorerWords.noForm}</p>}
      {form.value && <SeasonForm players={form.value} />}
    </>
  );
}
