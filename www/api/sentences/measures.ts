// Sizes and times of real machines, in words.

/** "128 bytes", "32 kB". */
export function memorySize(bytes: number): string {
  return bytes < 1000 ? `${bytes} bytes` : `${Math.round(bytes / 1024)} kB`;
}

/** How long some cycles take on a real machine. */
export function duration(cycles: number, clockHz: number): string {
  const milliseconds = (cycles * 1000) / clockHz;
  return milliseconds < 1000
    ? `${milliseconds.toFixed(1)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}
