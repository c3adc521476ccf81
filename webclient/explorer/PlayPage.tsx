/** Lets a board be played again, card by card, in any contract. */
import type { Api } from "../shared/api";
import { splitContract } from "../shared/Contract";
import type { Hands, Seat } from "../shared/deals/cards";
import { ContractChoice } from "../shared/deals/ContractChoice";
import { PlayItAgain } from "../shared/deals/PlayItAgain";
import type { ChosenContract } from "./address";
import { useEvening } from "./host";
import { explorerWords } from "./words";

interface Props {
  board: Api["EveningBoard"];
  deal: Api["DealView"];
  chosen?: ChosenContract;
}

export function PlayPage({ board, deal, chosen = usualContract(board) }: Props) {
  const { host, link } = useEvening();
  const { contract, declarer, lead } = chosen;
  const at = { field: board.field, board: board.board };
  const { strain } = splitContract(contract);
  const leads = board.leads.find((each) => each.declarer === declarer && each.strain === strain);
  return (
    <>
      <ContractChoice
        contract={contract}
        declarer={declarer}
        onChange={(contract, declarer) =>
          location.replace(link({ page: "play", ...at, chosen: { contract, declarer } }))
        }
      />
      <PlayItAgain
        key={[board.board, contract, declarer].join()}
        hands={deal.hands as Hands}
        contract={contract}
        declarer={declarer}
        lead={lead ?? undefined}
        leads={leads?.tricks}
        analyse={host.analyse}
      />
      <p class="buttons">
        <a class="button" href={link({ page: "board", ...at })}>
          {explorerWords.toBoard(board.board)}
        </a>
      </p>
    </>
  );
}

/** Returns the contract that most tables played. Failing that, it is par's. */
function usualContract({ lines, deal }: Api["EveningBoard"]): ChosenContract {
  const played: ChosenContract[] = [];
  for (const { outcome } of lines) {
    if (outcome.kind === "played")
      played.push({ contract: outcome.contract, declarer: outcome.declarer });
  }
  const tables = ({ contract, declarer }: ChosenContract) =>
    played.filter((each) => each.contract === contract && each.declarer === declarer).length;
  const [commonest] = [...played].sort((a, b) => tables(b) - tables(a));
  const { contract = "3NT", by = "S" } = deal?.par?.contracts[0] ?? {};
  return commonest ?? { contract, declarer: by.charAt(0) as Seat };
}
