export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The milliseconds of this process's CPU that `work` takes, garbage collection included. */
export async function cpuTime(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Runs the contenders in turn, so that a busy moment falls on all alike, and gives the median of
 * each. A contender gives a number, or an object of numbers that each get their median.
 */
export async function interleave(contenders, runs, warmUps = 0) {
  const samples = contenders.map(() => []);
  for (let run = -warmUps; run < runs; run++) {
    for (const [index, contender] of contenders.entries()) {
      const sample = await contender();
      if (run >= 0) samples[index].push(sample);
    }
  }
  return samples.map((all) =>
    typeof all[0] === 'number'
      ? median(all)
      : Object.fromEntries(
          Object.keys(all[0]).map((key) => [key, median(all.map((sample) => sample[key]))]),
        ),
  );
}
