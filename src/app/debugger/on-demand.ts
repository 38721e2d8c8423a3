/** The views that the first screen does without. */
export const ON_DEMAND = {
  data: () => import('../data/DataView.svelte'),
  cost: () => import('../data/CostView.svelte'),
  counting: () => import('../hanoi/CountingView.svelte'),
  diagnosis: () => import('../diagnosis/DiagnosisView.svelte'),
};
