/** A short table of amounts, each with its label. */
type Line = [label: string, amount: string];

export function Sums({ caption, lines, total }: { caption: string; lines: Line[]; total?: Line }) {
  return (
    <div class="card">
      <table class="sums">
        <caption>{caption}</caption>
        <tbody>
          {[...lines, ...(total ? [total] : [])].map((line) => (
            <tr key={line[0]} class={line === total ? "sum" : undefined}>
              <td>{line[0]}</td>
              <td class="number">{line[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
