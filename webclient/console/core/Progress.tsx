/** Shows a progress bar for work that takes a long time. */

export interface ProgressStage {
  doing: string;
  /** The fraction that is done, from 0 to 1. It is left out if that cannot be known. */
  share?: number;
}

export function Progress({ doing, share }: ProgressStage) {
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
