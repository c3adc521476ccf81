/** Draws the choices of text size, contrast and suit colours. Each key is a sample of its choice. */
import type { ComponentChildren } from "preact";
import { StrainMark, SUITS } from "../Contract";
import { t, tContext } from "../language/translate";
import { type Appearance, appearance, changeAppearance, contrastInUse } from "./appearance";
import "./choices.css";

interface GroupProps {
  name: string;
  look: string;
  children: ComponentChildren;
}

export const ChoiceGroup = ({ name, look, children }: GroupProps) => (
  <div class="choices" role="group" aria-label={name}>
    <h2>{name}</h2>
    <div class={`keys ${look}`}>{children}</div>
  </div>
);

interface ChoiceProps {
  change: Partial<Appearance>;
  chosen: boolean;
  look?: string;
  children: ComponentChildren;
}

function Choice({ change, chosen, look, children }: ChoiceProps) {
  const choose = (key: HTMLElement) => {
    changeAppearance(change);
    // The keys stay in view at the new size, so that the choice can be undone.
    key.scrollIntoView({ block: "nearest" });
  };
  return (
    <button class={look} aria-pressed={chosen} onClick={(event) => choose(event.currentTarget)}>
      {children}
    </button>
  );
}

export function TextSizeChoices() {
  return (
    <ChoiceGroup name={t("Text size")} look="text-sizes">
      {[1, 1.5, 2].map((textScale) => (
        <Choice change={{ textScale }} chosen={appearance.get().textScale === textScale}>
          {/* Translators: A size of text, such as 150%. */}
          {t("{percent}%", { percent: textScale * 100 })}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function ContrastChoices() {
  const names = {
    standard: t("Usual colours"),
    // Translators: This and "White on black" are the two kinds of high contrast.
    light: t("Black on white"),
    dark: t("White on black"),
  };
  return (
    <ChoiceGroup name={tContext("between text and its background", "Contrast")} look="contrasts">
      {(["standard", "light", "dark"] as const).map((contrast) => (
        <Choice change={{ contrast }} chosen={contrastInUse() === contrast} look={`in-${contrast}`}>
          {names[contrast]}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function SuitColourChoices() {
  return (
    // Translators: Whether the four suits are drawn in two colours or in four.
    <ChoiceGroup name={t("Colours of the suits")} look="two packs">
      {[false, true].map((fourColours) => (
        <Choice
          change={{ fourColours }}
          chosen={Boolean(appearance.get().fourColours) === fourColours}
          look={fourColours ? "four-colours" : "two-colours"}
        >
          <span aria-hidden="true">
            {SUITS.map((suit) => (
              <StrainMark strain={suit} />
            ))}
          </span>
          {/* Translators: A pack of cards in which each suit has its own colour, or the usual pack. */}
          {fourColours ? t("Four colours") : t("Two colours")}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
