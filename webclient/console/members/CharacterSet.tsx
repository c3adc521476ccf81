/** Asks for the character set of a member list that does not say which it uses. */
import type { Api } from "../../shared/api";
import { Select } from "../core/Controls";

const ENCODING_NAMES: Record<string, string> = {
  cp1252: "Western European",
  cp1250: "Central European",
  cp1257: "Baltic",
  cp1254: "Turkish",
  cp1253: "Greek",
  cp1251: "Cyrillic",
  cp1255: "Hebrew",
  "iso8859-2": "Central European (ISO)",
  "mac-roman": "Western European (Mac)",
  cp850: "Western European (DOS)",
  cp852: "Central European (DOS)",
};

interface Props {
  read: Api["CodePageView"];
  chosen: string | undefined;
  choose: (encoding: string) => void;
}

export function CharacterSet({ read, chosen, choose }: Props) {
  return (
    <section class="card stack">
      <div>
        <p class="quiet">Are these spelled correctly? If not, try another character set.</p>
        {read.examples.map((example) => (
          <div key={example}>
            <b>{example}</b>
          </div>
        ))}
      </div>
      <Select
        label="Character set"
        options={[...new Set([...Object.keys(ENCODING_NAMES), read.encoding])]}
        value={chosen ?? read.encoding}
        onChoose={choose}
        show={(encoding) => ENCODING_NAMES[encoding] ?? encoding}
      />
    </section>
  );
}
