/** Lets somebody choose the contract and declarer in which to play a hand again. */
import { LEVELS, SEATS, splitContract, STRAINS } from "../Contract";
import { words } from "../words";
import type { Seat } from "./cards";
import { againWords } from "./analysis/words";
import "./analysis/playItAgain.css";

interface Props {
  contract: string;
  declarer: Seat;
  onChange: (contract: string, declarer: Seat) => void;
}

/** A double makes no difference to the play, so a contract that is chosen here has none. */
export function ContractChoice({ contract, declarer, onChange }: Props) {
  const { level, strain } = splitContract(contract);
  return (
    <div class="again-contract-choice">
      <Choice
        label={againWords.level}
        options={LEVELS}
        value={level}
        show={String}
        onChoose={(chosen) => onChange(`${chosen}${strain}`, declarer)}
      />
      <Choice
        label={againWords.strain}
        options={STRAINS}
        value={strain}
        show={(each) => againWords.strains[each]}
        onChoose={(chosen) => onChange(`${level}${chosen}`, declarer)}
      />
      <Choice
        label={againWords.declarer}
        options={SEATS}
        value={declarer}
        show={(each) => words.seat[each]}
        onChoose={(chosen) => onChange(`${level}${strain}`, chosen)}
      />
    </div>
  );
}

interface ChoiceProps<Option> {
  label: string;
  options: readonly Option[];
  value: Option;
  show: (option: Option) => string;
  onChoose: (option: Option) => void;
}

function Choice<Option extends string | number>(props: ChoiceProps<Option>) {
  const { label, options, value, show, onChoose } = props;
  return (
    <label class="field">
      <b>{label}</b>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((each) => (
          <option key={each} value={each}>
            {show(each)}
          </option>
        ))}
      </select>
    </label>
  );
}
