/**
 * Keeps track of who sits where. A name takes its seat here at once and is sent afterwards, in
 * order, so that no key waits for the server.
 */
import { type Api, asProblem, get, type Problem } from "../../../shared/api";
import { labelled } from "../../../shared/language/labels";
import { t } from "../../../shared/language/translate";
import type { SessionApi } from "../../core/requests/sessionApi";
import type { Seat } from "./seats";

/** The player in a seat. With neither a person nor a guest, the seat is cleared. */
export interface Occupant extends Pick<Api["PlayerNaming"], "person" | "guest"> {
  name: string;
}

interface PendingWrite {
  seat: Seat;
  who: Occupant;
  answered?: boolean;
}

export class SeatingPlan {
  roster?: Api["Roster"];
  problem?: Problem;
  /** Why a name did not reach its seat, by the seat's key. */
  readonly refusals = new Map<string, string>();
  private writes: PendingWrite[] = [];
  private queue = Promise.resolve();
  private fetchDue = false;

  constructor(
    private readonly api: SessionApi,
    private readonly changed: () => void,
  ) {}

  get saving(): boolean {
    return this.writes.length > 0;
  }

  /** Waits for the names that are on their way, and says whether they all reached their seats. */
  async sent(): Promise<boolean> {
    const seats = this.writes.map((each) => each.seat.key);
    await this.queue;
    return !seats.some((key) => this.refusals.has(key));
  }

  occupant({ key, pair, slot }: Seat): Occupant | undefined {
    const written = this.writes.filter((each) => each.seat.key === key).pop();
    if (written) return written.who.name ? written.who : undefined;
    const person = this.roster?.seats[pair.id]?.[slot];
    return person
      ? { person, name: this.person(person)?.name ?? pair.names[slot] ?? "" }
      : undefined;
  }

  person(id: string | null | undefined): Api["RosterPerson"] | undefined {
    return this.roster?.people.find((each) => each.id === id);
  }

  /** Returns the ids of everybody who is playing already, including substitutes. */
  taken(seats: Seat[]): Set<string> {
    const seated = seats.map((seat) => this.occupant(seat)?.person ?? "");
    return new Set([...seated, ...(this.roster?.substitutes ?? [])]);
  }

  /**
   * Seats a player at once and queues the write. If that fails, the seat goes back to what it was.
   */
  put(seat: Seat, who: Occupant): void {
    const write: PendingWrite = { seat, who };
    const { name, ...player } = who;
    this.writes.push(write);
    this.refusals.delete(seat.key);
    this.queue = this.queue.then(async () => {
      try {
        await this.api.post("/players", { pair: seat.pair.id, slot: seat.slot, ...player });
        write.answered = true;
      } catch (error) {
        const failed = name
          ? t("{name} was not seated.", { name })
          : t("The name was not cleared.");
        const why = asProblem(error).message;
        this.refusals.set(seat.key, labelled(`${seat.group}, ${seat.name}`, `${failed} ${why}`));
        this.writes = this.writes.filter((each) => each !== write);
        this.changed();
      }
      this.refresh();
    });
    this.changed();
  }

  /**
   * Fetches the roster. It waits in the writes' queue, so the answer includes every write that has
   * been answered.
   */
  refresh(): void {
    if (this.fetchDue) return;
    this.fetchDue = true;
    this.queue = this.queue.then(async () => {
      this.fetchDue = false;
      try {
        this.roster = await get(this.api.url("/roster"));
        this.writes = this.writes.filter((each) => !each.answered);
        this.problem = undefined;
      } catch (error) {
        this.problem = asProblem(error);
      }
      this.changed();
    });
  }
}
