export interface SceneText {
  readonly title: string;
  readonly text: readonly string[];
  /** To the text's question. It takes the text's place at the stop that shows the diagnosis. */
  readonly answer?: string;
}

export const lesson = {
  title: 'Divide et impera',
  place: (scene: number, scenes: number) => `Scene ${scene} of ${scenes}`,
  scenesLabel: 'Scenes',
  next: 'Next',
  previous: 'Previous',
  scenes: {
    legend: {
      title: 'The legend',
      text: [
        'In a temple stand three towers, and on the first lie eight golden disks, each smaller than the one below. The monks must carry them all to the second tower.',
        'Some say that there are 64 disks, and that the world ends with the last move. Should we worry?',
      ],
    },
    rules: {
      title: 'The rules',
      text: [
        'Move one disk at a time, always the top one of its peg. Never put a larger disk on a smaller one.',
        'The third peg is a spare, where disks may wait.',
      ],
    },
    try: {
      title: 'Try it yourself',
      text: [
        'Bring three disks to B in the fewest moves.',
        'Watch the largest disk. Where must the other two be at the moment it moves?',
      ],
    },
    split: {
      title: 'Split it in three',
      text: [
        'Suppose that a friend can already move seven disks. Then eight are easy.',
        'Your friend moves seven to the spare. You move the largest to the target. Your friend moves the seven on top of it.',
      ],
    },
    legal: {
      title: 'Why that is legal',
      text: [
        'Your friend does just the same with seven disks, and asks someone to move six.',
        'The dimmed disks are larger than all those being moved, so anything may lie on them. To the smaller task they are just floor, and it has all three pegs to itself.',
      ],
    },
    base: {
      title: 'The base case',
      text: [
        'Each helper gets one disk fewer, so the asking must end: one disk can simply be moved.',
        'That is the base case. It ends only its own call; whoever asked then carries on.',
      ],
    },
    frames: {
      title: 'Frame by frame',
      text: [
        'Each call gets a frame with its own n, from, to and aux. The pegs keep their names, but their roles change from frame to frame.',
        'A caller waits on the stack, and its frame remembers where to resume.',
      ],
    },
    count: {
      title: 'Counting the moves',
      text: [
        'One disk takes one move, and n disks take the moves of n − 1 twice, plus one.',
        'So each level of the tree doubles, and the sum is 2ⁿ − 1. Eight disks take 255 moves. At one a second, 64 disks take about 585 billion years.',
      ],
    },
    shortest: {
      title: 'Nothing is shorter',
      text: [
        'In any solution the largest disk must move. Before it first does, all the others must have gone to one other peg. After it last does, they must all come back on top.',
        'That is the smaller task twice and one move more: just what our method takes.',
      ],
    },
    method: {
      title: 'Divide et impera',
      text: [
        'Divide the task into smaller ones of its own kind. Conquer each by a call. Combine the results. Stop at a base case.',
        'Trusting the smaller call is induction: the method is right for 1, and if it is right for n − 1, it is right for n.',
      ],
    },
    factorial: {
      title: 'Results come back',
      text: [
        'Hanoi’s calls only move disks. Most calls also return a value: n! is (n − 1)! times n.',
        'On the way down nothing is multiplied, and every frame waits. On the way up each gets a result, multiplies it, and hands it on.',
      ],
    },
    'merge-sort': {
      title: 'Halving pays',
      text: [
        'Merge sort divides a list in halves, sorts each by a call, and combines them by merging.',
        'Hanoi’s calls shrink by one, so they go n deep. Halving goes only log₂ n deep: a million numbers need just 20 levels.',
        'Each of those levels merges all n numbers once, so the work grows as n log n.',
      ],
    },
    'binary-search': {
      title: 'Half is enough',
      text: [
        'In a sorted list, one look at the middle tells which half can hold the goal. Binary search drops the other half unseen.',
        'That is one call on each level, and little work in each: about log₂ n calls in all. Among a million numbers, it looks at 20 at most.',
      ],
    },
    mistake: {
      title: 'Find the mistake',
      text: [
        'One line of this program is wrong. Step through it: which move is the first that you would not have made?',
      ],
      answer:
        'The first detour is move 3: the second call gets its pegs in the wrong order. No rule is broken until move 5.',
    },
  } satisfies Record<string, SceneText>,
};
