/** Up to five players' percentages over time. */
import { useState } from "preact/hooks";
import { Swatch } from "./Chart";
import { overTime, type Player, readPlayers } from "./facts";
import { Picker } from "./Picker";
import { Timeline } from "./Timeline";

const MOST = 5;

export function Form() {
  const [among] = useState(() => readPlayers().filter(({ key, active }) => key && active));
  const [chosen, setChosen] = useState<Player[]>([]);
  const choose = (at: number, player?: Player) =>
    setChosen([...chosen.slice(0, at), ...(player ? [player] : []), ...chosen.slice(at + 1)]);
  const series = chosen.map((each, pen) => ({ name: each.name, pen, points: overTime(each) }));
  return (
    <>
      <Timeline label="Percentages over time" series={series} />
      <div class="tiles">
        {[...chosen, undefined].slice(0, MOST).map((player, at) => (
          <Picker
            key={at}
            label={
              <>
                Player {at + 1} <Swatch pen={at} />
              </>
            }
            nobody={player ? "Nobody" : undefined}
            among={among}
            value={player}
            onChoose={(other) => choose(at, other)}
          />
        ))}
      </div>
    </>
  );
}
