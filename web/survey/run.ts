import { Ledger } from "../../src/studies/ledger.js";
import { type Progress, startMeter } from "../../src/studies/meter.js";
import { playInChunks, type Runner } from "../../src/studies/schedule.js";
import { type Study, studyOf } from "../../src/studies/study.js";
import { Thread } from "../background/thread.js";
import type { Plan } from "./settings.js";

export interface Snapshot {
  readonly study: Study;
  readonly progress: Progress;
}

const CHUNK_MS = 200;
const LEAST_MS_BETWEEN_SNAPSHOTS = 100;
/** Summing up very long games is slow, so the pause after a snapshot is so many times what it took. */
const REST_FACTOR = 10;

/** Plays a survey on all cores, until it is complete or `signal` stops it. The last snapshot is its result. */
export async function runSurvey(
  { job, deals }: Plan,
  signal: AbortSignal,
  onSnapshot: (snapshot: Snapshot) => void,
): Promise<void> {
  const threads = Array.from({ length: navigator.hardwareConcurrency }, () => new Thread());
  const runner: Runner = {
    width: threads.length,
    chunkMs: CHUNK_MS,
    play: (range) => (threads.find(({ isBusy }) => !isBusy) as Thread).run("chunk", { job, range }),
  };
  const ledger = new Ledger();
  const readMeter = startMeter(ledger, { indices: deals });
  let due = 0;

  function snapshot(): void {
    const started = performance.now();
    onSnapshot({ study: studyOf(job, deals, ledger), progress: readMeter() });
    due = started + Math.max(LEAST_MS_BETWEEN_SNAPSHOTS, (performance.now() - started) * REST_FACTOR);
  }

  snapshot();
  try {
    await playInChunks([[0, deals]], runner, ledger, {
      signal,
      onAdvance: () => performance.now() > due && snapshot(),
    });
  } finally {
    for (const thread of threads) thread.stop();
  }
  snapshot();
}
