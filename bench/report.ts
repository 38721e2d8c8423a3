/** A figure's budget: a ceiling, or a floor. */
export type Budget = { under: number } | { atLeast: number };

export function report(name: string, value: number, unit: string, budget?: Budget): void {
  const figure = `${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })} ${unit}`;
  let verdict = '';
  if (budget) {
    const met = 'under' in budget ? value < budget.under : value >= budget.atLeast;
    const bound = 'under' in budget ? `under ${budget.under}` : `at least ${budget.atLeast}`;
    verdict = `${met ? 'ok' : 'MISSED'} (${bound})`;
    if (!met) process.exitCode = 1;
  }
  console.log(`${name.padEnd(58)}${figure.padEnd(22)}${verdict}`);
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
}

export function millisecondsOf(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}
