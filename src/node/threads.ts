import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { checkCount, formatCount } from "../counts.js";
import { ForegoneError } from "../errors.js";

const MOST_THREADS = 1024;
/** A thread makes little garbage, and a larger nursery would only hold memory. */
const NURSERY_MB = 8;

/** A caller's number of threads, checked, or one for each core. */
export function threadCount(threads: number | undefined): number {
  if (threads === undefined) return availableParallelism();
  if (checkCount(threads, "threads", 1) <= MOST_THREADS) return threads;
  throw new ForegoneError("limit", `the number of threads is at most ${formatCount(MOST_THREADS)}`);
}

export interface ThreadPool<Task, Result> {
  /** Tasks wait their turn. Both they and their results are copied between threads, so they are plain data. */
  run(task: Task): Promise<Result>;
  /** Ends the threads at once, even in mid-game. Unfinished tasks are rejected. */
  destroy(): Promise<void>;
}

/** Threads that each run the default export of `entry`, a built file such as `node/study-thread.js`. */
export function startThreads<Task, Result>(entry: string, threads: number): ThreadPool<Task, Result> {
  return new Tinypool({
    filename: createRequire(import.meta.url).resolve(`#dist/${entry}`),
    minThreads: threads,
    maxThreads: threads,
    // The caller's flags, such as --input-type, can stop a thread from loading a file.
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
}
