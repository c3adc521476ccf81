/** Handles each key and tap while players' names are being put in their seats. */
import type { Api } from "../../../shared/api";
import { labelled } from "../../../shared/language/labels";
import { t } from "../../../shared/language/translate";
import { parseGuest, matchingPeople } from "../../members/matching";
import type { Occupant, SeatingPlan } from "./seatingPlan";
import type { Seat } from "./seats";

interface Suggestion extends Occupant {
  remark: string;
  playing?: boolean;
}

export const MOST_SUGGESTIONS = 8;
/**
 * An Enter that follows another as soon as this is taken for a slip of the finger. It is short,
 * because a quick scorer presses Enter twice on purpose, to seat a player and then the partner.
 */
export const DOUBLE_ENTER_MS = 300;
const NOBODY: Occupant = { name: "" };

/**
 * Holds the screen's state outside Preact, since the next key can come before the screen is drawn.
 */
export class SeatingTypist {
  seats: Seat[] = [];
  text = "";
  everybody = false;
  /** Called for an Enter when every seat has a name. */
  onDone = (): void => undefined;
  /** What the last key did, or why it did nothing. */
  feedback?: { text: string; refused?: boolean; canUndo?: boolean };
  /** The seat that was last given a name, and who had it before. */
  private lastSeated?: { seat: Seat; was: Occupant };
  private seatKey?: string;
  private picked?: string;
  /** When Enter was pressed, unless another key has been pressed since. */
  private enteredAt = -Infinity;

  constructor(readonly plan: SeatingPlan) {}

  /** The seat that is being named. It is undefined once every seat has a name. */
  get seat(): Seat | undefined {
    const seat = this.seats.find(({ key }) => key === this.seatKey) ?? this.nextEmpty(-1);
    this.seatKey = seat?.key;
    return seat;
  }

  get suggestions(): Suggestion[] {
    const { plan, seat, text } = this;
    if (!seat) return [];
    const taken = plan.taken(this.seats);
    const offer = (each: Api["RosterPerson"], remark: string): Suggestion => {
      const playing = taken.has(each.id);
      return {
        person: each.id,
        name: each.name,
        playing,
        remark: playing ? t("Already playing") : remark,
      };
    };
    if (!text.trim()) {
      const other = this.seats.find((each) => each.pair.id === seat.pair.id && each !== seat);
      const player = plan.person(other && plan.occupant(other)?.person);
      if (!player || plan.occupant(seat)) return [];
      const isFree = (id: string | null) =>
        id && !taken.has(id) && !plan.roster?.elsewhere.includes(id);
      const usual = player.usual_partners.find(isFree);
      const partner = plan.person(usual ?? [player.last_partner].find(isFree));
      return partner ? [offer(partner, usual ? t("Usual partner") : t("Last partner"))] : [];
    }
    const people = this.forGuest ? [] : (plan.roster?.people ?? []);
    const found = matchingPeople(people, text, taken, this.everybody).map((each) => {
      const standing = each.deceased ? t("Deceased") : each.inactive ? t("Inactive") : "";
      return offer(each, [each.national_id, standing].filter(Boolean).join(" · "));
    });
    const guest = parseGuest(text);
    if (!guest) return found;
    return [
      ...found,
      { guest, name: `${guest.forename} ${guest.surname}`, remark: t("Add as a guest") },
    ];
  }

  /** Everybody whose name can be tapped: those who still play, and have no seat in any session. */
  get unseated(): Api["RosterPerson"][] {
    const { people = [], elsewhere = [] } = this.plan.roster ?? {};
    const taken = this.plan.taken(this.seats);
    return people.filter(
      ({ id, inactive, deceased }) =>
        !(deceased || (inactive && !this.everybody) || taken.has(id) || elsewhere.includes(id)),
    );
  }

  /** The player whom Enter would seat: the one picked with the arrows, or the only free match. */
  get chosen(): Suggestion | undefined {
    const free = this.suggestions.filter((each) => !each.playing);
    if (this.picked) return free.find((each) => suggestionId(each) === this.picked);
    const found = free.filter((each) => each.person || this.forGuest);
    return found.length === 1 ? found[0] : undefined;
  }

  type(text: string): void {
    this.text = text;
    this.picked = undefined;
    this.enteredAt = -Infinity;
    if (this.feedback?.refused) this.feedback = undefined;
  }

  /** Says that the name in the box would be lost by leaving. */
  refuseToLeave(): void {
    const text = t("“{typed}” has no seat yet. Tap one of the choices, or empty the box.", {
      typed: this.text.trim(),
    });
    this.feedback = { text, refused: true };
  }

  /**
   * Handles an Enter that was pressed at `time`, in milliseconds. What was typed stays unless it is
   * seated, so later names cannot slip into the wrong seats.
   */
  enter(time: number): void {
    const { chosen, text } = this;
    if (time - this.enteredAt >= DOUBLE_ENTER_MS) {
      if (!this.seat && !text) this.onDone();
      else if (text.trim() === "-") this.clear();
      else if (chosen) this.seatPlayer(chosen);
      else this.feedback = { text: this.refusalReason(), refused: true };
    }
    this.enteredAt = time;
  }

  seatPlayer({ person, guest, name }: Occupant): void {
    const { seat } = this;
    if (!seat) return;
    this.lastSeated = { seat, was: this.plan.occupant(seat) ?? NOBODY };
    this.plan.put(seat, { person, guest, name });
    this.moveTo(this.nextEmpty(this.seats.indexOf(seat)));
    this.feedback = { text: labelled(`${seat.group}, ${seat.name}`, name), canUndo: true };
  }

  /** Takes back the name that was last seated, and goes back to its seat. */
  undo(): void {
    if (!this.lastSeated || !this.feedback?.canUndo) return;
    const { seat, was } = this.lastSeated;
    this.plan.put(seat, was);
    this.moveTo(seat);
    this.feedback = undefined;
  }

  clear(): void {
    const { seat } = this;
    const was = seat && this.plan.occupant(seat);
    this.type("");
    if (!was) return;
    this.plan.put(seat, NOBODY);
    this.feedback = { text: t("Cleared {name}", { name: was.name }) };
  }

  pick(step: 1 | -1): void {
    const free = this.suggestions.slice(0, MOST_SUGGESTIONS).filter((each) => !each.playing);
    const at = free.findIndex((each) => suggestionId(each) === this.picked);
    const next =
      free[at < 0 && step < 0 ? free.length - 1 : (at + step + free.length) % free.length];
    this.picked = next && suggestionId(next);
    this.enteredAt = -Infinity;
  }

  step(step: 1 | -1): void {
    const { seat, seats } = this;
    const at = seat ? seats.indexOf(seat) : step > 0 ? -1 : 0;
    this.moveTo(seats[(at + step + seats.length) % seats.length]);
  }

  moveTo(seat: Seat | undefined): void {
    this.seatKey = seat?.key;
    this.type("");
  }

  private get forGuest(): boolean {
    return this.text.trim().startsWith("+");
  }

  private nextEmpty(after: number): Seat | undefined {
    const onwards = [...this.seats.slice(after + 1), ...this.seats];
    return onwards.find((seat) => !this.plan.occupant(seat));
  }

  private refusalReason(): string {
    const people = this.suggestions.filter((each) => each.person);
    if (!this.seat) return t("There is no empty seat. Choose a seat to change its name.");
    if (!this.text.trim()) return t("Type a name, or skip this seat.");
    if (this.forGuest) return t("Give the guest’s first name and surname.");
    if (people.some((each) => !each.playing))
      return t("More than one matches. Type more, or choose.");
    if (people.length === 1)
      return t("{name} is already playing.", { name: people[0]?.name ?? "" });
    if (people.length) return t("All who match are already playing.");
    return t("Nobody matches. For a guest, type + and the whole name.");
  }
}

export const suggestionId = (offer: Suggestion) => offer.person ?? "guest";
