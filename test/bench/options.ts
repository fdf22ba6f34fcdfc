import { parseArgs } from 'node:util';

export const { values: options, positionals: rowNames } = parseArgs({
  allowPositionals: true,
  options: {
    /** Multiplies the sizes of the awkward shapes. */
    scale: { type: 'string', default: '1' },
    /** A folder for a CPU profile of each thing measured in the browser. Profiling slows it. */
    profile: { type: 'string' },
  },
});
