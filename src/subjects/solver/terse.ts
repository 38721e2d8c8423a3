import type { Labeller } from '../../drawing/labels';

/** The shortest beginnings that tell the names apart. */
function initialsOf(names: readonly string[]): Map<string, string> {
  const segmenter = new Intl.Segmenter();
  const letters = names.map((name) => [...segmenter.segment(name)].map(({ segment }) => segment));
  for (let length = 1; ; length++) {
    const initials = letters.map((name) => name.slice(0, length).join(''));
    if (new Set(initials).size < new Set(names).size) continue;
    return new Map(names.map((name, peg) => [name, initials[peg] ?? name]));
  }
}

/** Short labels and moves that call the pegs by their initials. */
export function byInitials(pegs: readonly string[], { label, moveIn }: Labeller): Labeller {
  const initials = initialsOf(pegs);
  const cut = (name: string): string => initials.get(name) ?? name;
  return {
    label(call) {
      const short = label(call, true);
      return { ...short, text: short.text.split(',').map(cut).join(',') };
    },
    moveIn(step) {
      const move = moveIn?.(step);
      return move && { ...move, from: cut(move.from), to: cut(move.to) };
    },
  };
}
