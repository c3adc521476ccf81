/** How far some long work has got. */

export interface Stage {
  doing: string;
  /** From 0 to 1; or nothing, if that cannot be known. */
  share?: number;
}

export function Progress({ doing, share }: Stage) {
  return (
    <div class="progress" role="status">
      <p>{doing}…</p>
      {share ? (
        <progress key="known" aria-label={doing} value={share} />
      ) : (
        <progress aria-label={doing} />
      )}
    </div>
  );
}
