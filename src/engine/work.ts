/**
 * A computation that may take long. It pauses now and then, yielding the number of turns played, so that its caller
 * can show progress or notice Ctrl-C.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Runs it to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
