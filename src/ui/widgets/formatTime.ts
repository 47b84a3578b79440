/** As "8.4 s" or "1:05.2". Rounded up, so that a time shown as within a medal's is within it. */
export function formatTime(ms: number): string {
  const tenths = Math.ceil(Math.max(0, ms) / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return tenths < 600
    ? `${seconds}\u00a0s`
    : `${Math.floor(tenths / 600)}:${seconds.padStart(4, '0')}`;
}
