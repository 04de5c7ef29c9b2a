import * as fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.POSTERN_TEST_SEED ?? 4417) });
