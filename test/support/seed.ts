import fc from "fast-check";

// A fixed seed keeps the suite repeatable; FOREGONE_TEST_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FOREGONE_TEST_SEED ?? 1) });
