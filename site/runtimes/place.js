/**
 * The line to blame for a crash, or 0: the innermost, but for an overflow the call that repeats.
 * @param {number[]} lines The solution's lines among the calls under way, innermost first.
 * @param {boolean} isOverflow
 */
export function blamed(lines, isOverflow) {
  /** @param {number} line */
  const repeats = (line) => lines.filter((other) => other === line).length;
  return (isOverflow ? lines.toSorted((a, b) => repeats(b) - repeats(a)) : lines)[0] ?? 0;
}
