const first = (count: number, noun: string): string =>
  count === 1 ? `is the first ${noun}` : `are the first ${count} ${noun}s`;

export const exercise = {
  exam: {
    program: 'the program',
    prints: (call: string) => `What does ${call} print?`,
    first: {
      lines: (call: string, count: number) => `What ${first(count, 'line')} that ${call} prints?`,
      words: (call: string, count: number) =>
        `What ${first(count, 'item')} that ${call} prints? Items are separated by spaces.`,
    },
    moves: (call: string, count?: number) =>
      `${count ? `What ${first(count, 'move')} that ${call} makes?` : `Which moves does ${call} make, in order?`} Write each as from→to.`,
    returns: (call: string) => `What does ${call} return?`,
    calls: (call: string, name: string) =>
      `How many calls of ${name} does ${call} take in all, the first one included?`,
    depth: (call: string, name: string) =>
      `While ${call} runs, at most how many calls of ${name} are on the stack at once, the first one included?`,
    cachedToo: 'A call that the cache answers counts too.',
  },
};
