/** Choosing a player. */
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Player } from "./facts";

interface Props {
  label?: ComponentChildren;
  nobody?: string;
  among: Player[];
  value: Player | undefined;
  onChoose: (player: Player | undefined) => void;
}

export function Picker({
  label = "Player",
  nobody = "Choose a player",
  among,
  value,
  onChoose,
}: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={among.indexOf(value as Player)}
        onChange={({ currentTarget }) => onChoose(among[currentTarget.selectedIndex - 1])}
      >
        <option value={-1}>{nobody}</option>
        {among.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The player is in the page's address, so that a link can lead to one. */
export function useChosen(among: Player[]) {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const choose = (player?: Player) => void (location.hash = player?.key ?? "");
  return [among.find(({ key }) => `#${key}` === hash), choose, hash.length > 1] as const;
}
