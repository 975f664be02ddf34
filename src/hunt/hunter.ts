import type { Deal } from "../cards/deal.js";
import { endlessPlan } from "./endless/plan.js";
import { type Allowance, Field, type Post } from "./field.js";
import { type Find, Finds, LONGEST_LISTED } from "./finds.js";
import type { HuntJob } from "./job.js";
import { longestPlan } from "./longest/plan.js";

/** Games kept for playing backward. One further down seldom gains enough to reach the top. */
const LONGEST_KEPT = 32;
/** A tactic with nothing to do is charged this, so that it is not asked again at once. */
const IDLE_MS = 2;
/** The part of a hunt's time that counts as its close. */
const CLOSE = 0.18;

interface Account extends Allowance {
  /** The time that it has used, divided by its share. The tactic with the least goes next. */
  debt: number;
}

/** What a thread has to report. */
export interface Haul {
  readonly deals: readonly Deal[];
  readonly dealsPlayed: number;
}

/** One thread's search. It shares its time out among the tactics that suit the job. */
export class Hunter {
  private readonly field: Field;
  private readonly reported = new WeakSet<Find>();
  private readonly accounts: Account[];
  private isClosing = false;

  /** It starts out knowing these deals. */
  constructor(job: HuntJob, post: Post, known: readonly Deal[]) {
    const isLongest = job.for === "longest";
    this.field = new Field(job, post, new Finds(job, isLongest ? LONGEST_KEPT : Infinity));
    for (const deal of known) this.field.finds.add(deal);
    const plan = (isLongest ? longestPlan : endlessPlan)(this.field);
    this.accounts = plan.map((allowance) => ({ ...allowance, debt: 0 }));
  }

  /** Searches for about so long, or until it finds an endless deal. `partLeft` is of the whole hunt's time. */
  work(milliseconds: number, partLeft: number = 1): Haul {
    const { field } = this;
    const isLongest = field.job.for === "longest";
    const [end, known] = [performance.now() + milliseconds, field.finds.list.length];
    if (partLeft < CLOSE && !this.isClosing) {
      this.isClosing = true;
      // A small share runs up a debt in large steps, which would hold its tactic back for much of the close.
      for (const account of this.accounts) if (account.debt < Infinity) account.debt = 0;
    }
    do this.step();
    while (performance.now() < end && (isLongest || field.finds.list.length === known));

    const news = field.finds.list
      .slice(0, isLongest ? LONGEST_LISTED : undefined)
      .filter((find) => !this.reported.has(find));
    for (const find of news) this.reported.add(find);
    const { dealsPlayed } = field;
    field.dealsPlayed = 0;
    return { deals: news.map(({ deal }) => deal), dealsPlayed };
  }

  private step(): void {
    const account = this.accounts.reduce((x, y) => (y.debt < x.debt ? y : x));
    const start = performance.now();
    const { done, value } = account.tactic.next();
    const spent = value === "idle" ? IDLE_MS : performance.now() - start;
    account.debt += done ? Infinity : spent / ((this.isClosing && account.closingShare) || account.share);
  }
}
