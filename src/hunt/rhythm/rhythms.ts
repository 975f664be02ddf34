import type { Field } from "../field.js";
import { kittyRhythms } from "./kitty.js";
import type { Pattern, Rhythm } from "./pattern.js";
import { warRhythms } from "./war.js";

const RHYTHMS_BETWEEN_PAUSES = 16;

function rhythmsOf({ job, deck }: Field): Iterable<Rhythm> {
  if (job.game === "war") return warRhythms(job.rules, deck.length);
  return job.game === "kitty" ? kittyRhythms(job.rules, deck.length) : [];
}

/** The game's patterns, simplest first: all, or one thread's share. Undefined is a chance to pause. */
export function* patterns(
  field: Field,
  { thread, threads } = { thread: 0, threads: 1 },
): Generator<Pattern | undefined> {
  let index = 0;
  for (const rhythm of rhythmsOf(field)) {
    if (index % threads === thread) yield* rhythm();
    if (++index % RHYTHMS_BETWEEN_PAUSES === 0) yield undefined;
  }
}
