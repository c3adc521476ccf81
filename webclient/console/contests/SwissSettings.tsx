/** Edits a Swiss event's length, its use of triangles, and its stationary pairs. */
import type { Api } from "../../shared/api";
import { tRichPlural } from "../../shared/language/rich";
import { t, tPlural } from "../../shared/language/translate";
import { Checkbox, Choice, Select } from "../core/Controls";
import { useDraft } from "../core/drafts";
import { type ConflictChoices, EditForm } from "../editing/EditForm";
import type { FieldWords } from "../editing/fieldWords";
import { range } from "../core/wording/phrases";
import { navigate } from "../core/route";
import { Why } from "../core/Why";
import { StationaryCounted, useStationary } from "../seating/StationaryPlayers";
import { pairInFull } from "../sessions/currentSession";
import { type ContestProps, useContestChange } from "./contestActions";

const MOST_BOARDS = 12;

const TRIANGLE_LENGTHS: Record<Api["OneRoundTriangles"], [name: string, about: string]> = {
  in_place_of_byes: [
    t("Two rounds, or else one"),
    t("One round where two would not fit, or would force a rematch."),
  ],
  always: [t("Always one round"), t("Two half matches each. East–West move at half-time.")],
  never: [t("Always two rounds"), t("Two whole matches each. Otherwise one team has a bye.")],
};

const WORDS: FieldWords<Api["SwissJson"]> = {
  rounds: t("Rounds"),
  boards_per_round: t("Boards a round"),
  one_round_triangles: [
    t("How long is a triangle?"),
    (each) => TRIANGLE_LENGTHS[each ?? "never"][0],
  ],
};

export function SwissSettings({ session, contest }: ContestProps) {
  const change = useContestChange(session);
  const [swiss, setSwiss] = useDraft(
    `Swiss of ${contest.entrants}`,
    contest.swiss as Api["SwissJson"],
  );
  const { rounds, boards_per_round, stationary, triangles } = swiss;
  const remembered = useStationary({ session });
  const begun = contest.rounds > 0;
  const submit = async (choices: ConflictChoices) => {
    await change(
      session.api.post("/contest/swiss", choices.addedTo(swiss)),
      t("The Swiss is saved."),
    );
    navigate(begun ? session.link("room") : session.link("contest", "draw"));
  };
  const stay = (id: string, on: boolean) =>
    setSwiss({
      ...swiss,
      stationary: on ? [...stationary, id] : stationary.filter((e) => e !== id),
    });
  const next = <button class="primary">{begun ? t("Save") : t("Go on to the draw")}</button>;
  return (
    <EditForm words={WORDS} submit={submit} buttons={next}>
      <div class="columns even halves">
        <div class="card stack">
          <div class="pair-of-fields">
            <Select
              label={t("Rounds")}
              options={range(Math.max(1, contest.rounds), contest.most_rounds)}
              value={rounds}
              onChoose={(chosen) => setSwiss({ ...swiss, rounds: chosen })}
            />
            <Select
              label={t("Boards a round")}
              options={begun ? [boards_per_round] : range(1, MOST_BOARDS)}
              value={boards_per_round}
              onChoose={(chosen) => setSwiss({ ...swiss, boards_per_round: chosen })}
            />
          </div>
          <p>
            {tRichPlural(
              "<b>{count} board.</b> Every table plays the same ones in each round, so duplicate them or pass them round.",
              "<b>{count} boards.</b> Every table plays the same ones in each round, so duplicate them or pass them round.",
              rounds * boards_per_round,
            )}
          </p>
        </div>
        <div class="stack">
          {" "}
          {session.kind.drawOption === "triangles" ? (
            <div class="card stack">
              <Checkbox
                label={t("With an odd number, play a triangle")}
                on={triangles}
                onChange={(on) => setSwiss({ ...swiss, triangles: on })}
              />
              <Why question={t("What is a triangle?")} manual="teams.html#triangles">
                <p>
                  {t(
                    "Three teams all meet, with some extra boards, so that none has a bye. You can choose again at each draw.",
                  )}
                </p>
              </Why>
              {triangles && contest.entrants % 2 !== contest.withdrawn.length % 2 && (
                <Choice
                  label={t("How long is a triangle?")}
                  look="cards"
                  options={Object.keys(TRIANGLE_LENGTHS) as Api["OneRoundTriangles"][]}
                  value={swiss.one_round_triangles ?? undefined}
                  onChoose={(chosen) => setSwiss({ ...swiss, one_round_triangles: chosen })}
                  show={(each) => (
                    <>
                      <b>{TRIANGLE_LENGTHS[each][0]}</b> <small>{TRIANGLE_LENGTHS[each][1]}</small>
                    </>
                  )}
                />
              )}
            </div>
          ) : (
            <details class="card">
              <summary>
                <u>{t("Stationary pairs")}</u>
                <span class="quiet">
                  {stationary.length
                    ? tPlural(
                        "{count} chosen. They keep the seats in which they started.",
                        "{count} chosen. They keep the seats in which they started.",
                        stationary.length,
                      )
                    : t("None chosen. They keep the seats in which they started.")}
                </span>
              </summary>
              <div class="pair-ticks">
                {session.pairs.map(({ id }) => (
                  <Checkbox
                    key={id}
                    label={pairInFull(session, id)}
                    on={stationary.includes(id)}
                    onChange={(on) => stay(id, on)}
                  />
                ))}
              </div>
            </details>
          )}
          {session.kind.drawOption === "stationary" && (
            <StationaryCounted session={session} view={remembered} />
          )}
        </div>
      </div>
    </EditForm>
  );
}
