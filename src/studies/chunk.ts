import type { Job, Range } from "./job.js";
import { playRange } from "./range.js";
import type { ChunkResult } from "./schedule.js";

export interface Chunk {
  readonly job: Job;
  readonly range: Range;
}

/** What a thread does with each chunk that it is sent. */
export default function playChunk({ job, range }: Chunk): ChunkResult {
  const started = performance.now();
  const tally = playRange(job, range);
  return { tally, ms: performance.now() - started };
}
