import type { Deal } from "../cards/deal.js";
import { endlessPlan } from "./endless/plan.js";
import { Field, type Post, type Tactic } from "./field.js";
import { type Find, Finds, LONGEST_LISTED } from "./finds.js";
import type { HuntJob } from "./job.js";
import { longestPlan } from "./longest/plan.js";

/** Games kept for playing backward. One further down seldom gains enough to reach the top. */
const LONGEST_KEPT = 128;
/** A tactic with nothing to do is charged this, so that it is not asked again at once. */
const IDLE_MS = 2;

/** What a thread has to report. */
export interface Haul {
  readonly deals: readonly Deal[];
  readonly dealsPlayed: number;
}

/** One thread's search. It shares its time out among the tactics that suit the job. */
export class Hunter {
  private readonly field: Field;
  private readonly reported = new WeakSet<Find>();
  private readonly accounts: { readonly share: number; readonly tactic: Tactic; spent: number }[];

  /** It starts out knowing these deals. */
  constructor(job: HuntJob, post: Post, known: readonly Deal[]) {
    const isLongest = job.for === "longest";
    this.field = new Field(job, post, new Finds(job, isLongest ? LONGEST_KEPT : Infinity));
    for (const deal of known) this.field.finds.add(deal);
    const plan = (isLongest ? longestPlan : endlessPlan)(this.field);
    this.accounts = plan.map(([share, tactic]) => ({ share, tactic, spent: 0 }));
  }

  /** Searches for about so long. A hunt for endless deals comes back sooner if it has found some. */
  work(milliseconds: number): Haul {
    const { field } = this;
    const isLongest = field.job.for === "longest";
    const [end, known] = [performance.now() + milliseconds, field.finds.list.length];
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
    const account = this.accounts.reduce((x, y) => (y.spent / y.share < x.spent / x.share ? y : x));
    const start = performance.now();
    const { done, value } = account.tactic.next();
    account.spent += done ? Infinity : value === "idle" ? IDLE_MS : performance.now() - start;
  }
}
