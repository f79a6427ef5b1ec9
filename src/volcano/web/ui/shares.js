/**
 * Whole numbers in proportion to the parts, which add up to the total as rounding each would not.
 * @param {number[]} parts
 * @param {number} total
 */
export function apportion(parts, total) {
  const whole = parts.reduce((sum, part) => sum + part, 0);
  if (!whole) return parts.map(() => 0);
  const exact = parts.map((part) => (part * total) / whole);
  const shares = exact.map(Math.floor);
  const short = total - shares.reduce((sum, share) => sum + share, 0);
  const neediest = [...parts.keys()].sort((a, b) => (exact[b] % 1) - (exact[a] % 1));
  for (const place of neediest.slice(0, short)) shares[place]++;
  return shares;
}
