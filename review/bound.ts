const DOUBT = 0.05;
const HALVINGS = 50;

/** The chance of at most this many faults. Terms are kept as logarithms, because the first may be too small to hold. */
function chanceOfAtMost(faults: number, judged: number, rate: number): number {
  let logTerm = judged * Math.log1p(-rate);
  let chance = Math.exp(logTerm);
  for (let count = 1; count <= faults; count++) {
    logTerm += Math.log(((judged - count + 1) / count) * (rate / (1 - rate)));
    chance += Math.exp(logTerm);
  }
  return chance;
}

/** The one-sided 95% Clopper-Pearson bound: at any higher rate, so few faults would be seen less than 1 time in 20. */
export function faultRateBound(faults: number, judged: number): number {
  if (faults >= judged) return 1;
  let [low, high] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (chanceOfAtMost(faults, judged, middle) > DOUBT) low = middle;
    else high = middle;
  }
  return high;
}
