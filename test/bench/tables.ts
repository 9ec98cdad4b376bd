export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

export const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
export const three = (value: number): string => value.toFixed(3);
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
export const thousands = (value: number): string =>
  `${Math.round(value / 1000).toLocaleString("en")}k`;
export const seconds = (value: number): string => `${Math.round(value)} s`;
