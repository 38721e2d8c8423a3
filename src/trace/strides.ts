import { target, type Target } from './search';

/** What play and the clicker advance by. */
export const STRIDES = ['line', 'call', 'move'] as const;
export type Stride = (typeof STRIDES)[number];

export const STRIDE_TARGETS: Record<Stride, Target> = {
  line: target(() => true),
  call: target((step) => step.kind === 'call'),
  move: target((step) => step.output !== undefined),
};
