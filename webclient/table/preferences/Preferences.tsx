/**
 * Shows what each device chooses for itself: its language, text size and colours. It opens over any
 * other screen, which is hidden but carries on, so that nothing typed there is lost. Back closes it.
 */
import { useLayoutEffect } from "preact/hooks";
import { catalogue } from "../../shared/language/catalogue";
import { t } from "../../shared/language/translate";
import { Page } from "../Page";
import { words } from "../words";
import {
  ChoiceGroup,
  ContrastChoices,
  SuitColourChoices,
  TextSizeChoices,
} from "../../shared/appearance/AppearanceChoices";
import { useLanguageButtons } from "./languageButtons";

export function Preferences() {
  const { button, failure } = useLanguageButtons();
  useLayoutEffect(() => focusScreenBeneath, []);
  const back = <button onClick={() => history.back()}>{words.back}</button>;
  return (
    <Page title={words.preferences} foot={back}>
      <TextSizeChoices />
      {failure}
      <ChoiceGroup name={t("Language")} look="two">
        {Object.keys(catalogue.languages).map((code) => button(code, "", code === catalogue.code))}
      </ChoiceGroup>
      <ContrastChoices />
      <SuitColourChoices />
    </Page>
  );
}

/** Has a screen reader announce the screen that comes back, once this one has gone. */
function focusScreenBeneath(): void {
  setTimeout(() => document.querySelector("h1")?.focus());
}
