/** For a sentence: `2027-01-09 10:00:00 UTC`. It rounds up, so that a time to wait for is never shown too early. */
export function formatTime(time: number | string): string {
  const second = new Date(Math.ceil(new Date(time).getTime() / 1000) * 1000);
  return `${second.toISOString().slice(0, -5).replace('T', ' ')} UTC`;
}
