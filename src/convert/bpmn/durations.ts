const DURATION = /^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;
const UNIT_SECONDS = [604_800, 86_400, 3600, 60, 1];

/** The seconds in an ISO 8601 duration. Months and years have no fixed length, so they give none. */
export function secondsIn(text = ''): number | undefined {
  const constant = text.trim().replace(/^= ?(?:duration\(|@)?"(.*)"\)?$/, '$1');
  const counts = DURATION.exec(constant)?.slice(1) ?? [];
  const seconds = counts.reduce(
    (sum, count, unit) => sum + Number(count || 0) * UNIT_SECONDS[unit]!,
    0,
  );
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

export function isoDuration(seconds: number): string {
  if (seconds % 86_400 === 0) return `P${seconds / 86_400}D`;
  return seconds % 3600 === 0 ? `PT${seconds / 3600}H` : `PT${Number(seconds.toFixed(3))}S`;
}
