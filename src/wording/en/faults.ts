import type { FaultWording } from '../catalogue';

export const faults: FaultWording = {
  'null-pointer': () => 'It followed a null pointer, which points to nothing.',
  'out-of-bounds': ({ index, size }) => {
    const used = `It used ${index === undefined ? 'an index that' : `index ${index}, which`} is out of bounds`;
    if (size === undefined) return `${used}.`;
    if (size === 0) return `${used}: there are no items.`;
    return `${used}: ${size === 1 ? 'the only index is 0' : `the indexes go from 0 to ${size - 1}`}.`;
  },
  overflow: () => 'A result overflowed: it does not fit its signed integer type.',
  'division-by-zero': () => 'It divided by zero.',
  'missing-return': () => 'A function that must return a value reached its end without a return.',
  'array-size': ({ size }) =>
    `It made an array whose length${size === undefined ? '' : `, ${size},`} is not positive.`,
  'empty-container': () => 'It asked an empty container for an item.',
  'unset-pointer': () => 'It followed a pointer that has no value yet.',
  freed: () => 'It used or freed memory that delete or free had already released.',
  'bad-address': () => 'It used an address that is not that of any of its data.',
  'read-only': () => 'It wrote to a string literal, which cannot be changed.',
  'stack-overflow': () => 'Its local variables need more than the 16 MB that the stack has.',
  aborted: ({ detail }) =>
    detail ? `It was aborted: ${detail}` : 'It was aborted, by abort or a failed assert.',
};
