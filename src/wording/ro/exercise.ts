import type { ExerciseWording } from '../exercises';

const first = (count: number, one: string, many: string): string =>
  count === 1 ? `este ${one}` : `sunt primele ${count} ${many}`;

export const exercise: ExerciseWording = {
  exam: {
    program: 'programul',
    prints: (call) => `Ce afișează ${call}?`,
    first: {
      lines: (call, count) =>
        `Ce afișează ${call} pe ${count === 1 ? 'prima linie' : `primele ${count} linii`}?`,
      words: (call, count) =>
        `Ce afișează ${call} la început? Scrie ${count === 1 ? 'primul element' : `primele ${count} elemente`}; elementele sunt despărțite prin spații.`,
    },
    moves: (call, count) =>
      `${count ? `Care ${first(count, 'prima mutare făcută', 'mutări făcute')} de ${call}?` : `Ce mutări face ${call}, în ordine?`} Scrie fiecare mutare ca sursă→destinație.`,
    returns: (call) => `Ce întoarce ${call}?`,
    calls: (call, name) =>
      `Câte apeluri ale funcției ${name} au loc în total cât rulează ${call}, inclusiv primul?`,
    depth: (call, name) =>
      `Cât rulează ${call}, cel mult câte apeluri ale funcției ${name} sunt pe stivă deodată, inclusiv primul?`,
    cachedToo: 'Se numără și apelurile la care răspunde cache-ul.',
  },
};
