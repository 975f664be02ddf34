import fc from "fast-check";
import { vi } from "vitest";

// A fixed seed keeps the suite repeatable; FOREGONE_TEST_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FOREGONE_TEST_SEED ?? 1) });

// Node reads these certificates at every start, which can triple its cost, and the tests start it hundreds of times.
vi.stubEnv("NODE_EXTRA_CA_CERTS", undefined);
