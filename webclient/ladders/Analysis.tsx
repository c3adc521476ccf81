/** Every session of one player, with one partner or all. */
import { useState } from "preact/hooks";
import { byPartner, mean, percentsIn, type Player, readPlayers, shown } from "./facts";
import { Picker, useChosen } from "./Picker";
import { Results } from "./Results";

const listed = ({ results }: Player) =>
  results.filter(({ pair }) => pair.some(({ active }) => active));

export function Analysis() {
  const [among] = useState(() => readPlayers().filter((each) => each.key && listed(each).length));
  const [player, choose] = useChosen(among);
  const [wanted, setWanted] = useState<Player>();
  const partners = player ? byPartner(player, listed(player)) : [];
  const [partner, together] = partners.find(([each]) => each === wanted) ?? [];
  const results = together ?? (player ? listed(player) : []);
  const average = shown(mean(percentsIn(results)));
  return (
    <>
      <div class="tiles">
        <Picker among={among} value={player} onChoose={choose} />
        {player && (
          <Picker
            label="Partner"
            nobody="All"
            among={partners.map(([each]) => each).filter(({ key }) => key)}
            value={partner}
            onChoose={setWanted}
          />
        )}
      </div>
      {player && (
        <>
          <p>
            <b>
              {results.length} session{results.length > 1 && "s"}
            </b>
            {average && `, averaging ${average}%`}
          </p>
          <Results key={`${player.key}/${partner?.key}`} player={player} results={results} />
        </>
      )}
    </>
  );
}
