/** How many pips stand in each row of the Two to the Ten. */
const ROWS: Record<number, number[]> = {
  2: [1, 1],
  3: [1, 2],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
  10: [3, 2, 2, 3],
};

/** Each pip's centre and width, in hundredths of the picture; none for aces and courts. */
export function pips(value: number): { x: number; y: number; size: number }[] {
  const rows = ROWS[value] ?? [];
  const size = rows.length === 2 ? 42 : value < 7 ? 31 : value < 10 ? 28 : 24;
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, n) => ({
      x: 50 + (n - (count - 1) / 2) * (count === 3 ? 31 : value < 7 ? 46 : 36),
      y: 4 + ((row + 0.5) * 92) / rows.length,
      size,
    })),
  );
}
