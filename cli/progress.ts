const BAR_WIDTH = 24;

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\u001b[K");
}

/** A bar on a terminal; elsewhere, a line every ten seconds. */
export function progressBar(label: string): (done: number, total: number) => void {
  const { isTTY } = process.stderr;
  let start: { time: number; done: number } | undefined;
  let shownAt = isTTY ? -Infinity : performance.now();
  return (done, total) => {
    const time = performance.now();
    start ??= { time, done };
    if (done >= total) return clearProgress();
    if (time - shownAt < (isTTY ? 100 : 10_000)) return;
    shownAt = time;
    const rate = (done - start.done) / ((time - start.time) / 1000);
    const status = `${done}/${total}${rate > 0 ? `, ${duration((total - done) / rate)} left` : ""}`;
    const filled = Math.floor((done / total) * BAR_WIDTH);
    const bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
    process.stderr.write(isTTY ? `\r\u001b[K${label} ${bar} ${status}` : `${label} ${status}\n`);
  };
}
