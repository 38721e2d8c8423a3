import type { Catalogue, NamedGoal } from '../catalogue';
import { disks, moves, number, quote } from './grammar';

const RESUME_POINTS = {
  first: 'cu primul apel',
  move: 'cu propria mutare',
  second: 'cu al doilea apel',
  end: 'și nu mai are nimic de făcut',
};

function goal({ n, from, to, aux }: NamedGoal): string {
  return `mută ${disks(n)} de pe ${from} pe ${to}, folosind ${aux}`;
}

export const narration: Catalogue['narration'] = {
  goal,
  moveLine: ({ disk, from, to }) => `Mută discul ${disk} de pe ${from} pe ${to}`,
  nothingToMove: 'Cu zero discuri nu este nimic de mutat.',
  start: (task) => `Scopul: ${goal(task)}, pe rând și fără a pune un disc mare peste unul mai mic.`,
  enter: (call, task) => `${call} primește propriul cadru și o sarcină: ${goal(task)}.`,
  notBase: (n, base) =>
    `n este ${n}, nu ${base}, deci nu suntem în cazul de bază și sarcina se împarte în trei.`,
  baseMoves: 'n este 1, cazul de bază: un singur disc nu are nevoie de alt apel.',
  baseEmpty: 'n este 0, cazul de bază: nu este nimic de mutat.',
  baseSilent: 'n este 1, deci acest apel se va încheia fără să își mute discul.',
  guardHolds: (n) => `n este ${n}, mai mare decât 1, deci discurile mai mici cer un apel separat.`,
  guardFails: 'n este 1, deci nu există discuri mai mici și apelul nu se mai face.',
  invoke: {
    first: (call, { n, from, to }, disk) =>
      `Ca să elibereze discul ${disk}, ${call} va muta ${disks(n)} de pe ${from} pe ${to}.`,
    second: (call, { n, from, to }, disk) =>
      `Ca să acopere din nou discul ${disk}, ${call} va muta ${disks(n)} de pe ${from} pe ${to}.`,
    plain: (call) => `Acest cadru urmează să apeleze ${call} și să îl aștepte.`,
  },
  move: (move, { n, from, to }) =>
    `Mutarea ${number(move)}: discul ${n} trece de pe ${from} pe ${to}.`,
  moveMisnamed: (move, { n, from, to }, taken) =>
    `Mutarea ${number(move)} numește discul ${n}, dar duce discul ${taken} de pe ${from} pe ${to}.`,
  moveFreed: (move, { n, from, to, aux }) =>
    `Mutarea ${number(move)}: cu toate discurile mai mici pe ${aux}, discul ${n} trece de pe ${from} pe ${to}.`,
  resume: (call, caller, point) =>
    `${call} se încheie, deci ${caller} continuă ${RESUME_POINTS[point]}.`,
  solved: ({ n, to }, count) =>
    `Apelul inițial se încheie: ${disks(n)} pe ${to}, din ${moves(count)}.`,
  ended: (call) => `${call} se încheie, iar execuția s-a terminat.`,
  block: (call, { n, from, to }) =>
    `Ne bazăm pe ${call} să mute ${disks(n)} de pe ${from} pe ${to}: discurile mai mari de dedesubt nu încurcă niciodată.`,
  blockUntrusted: (call, count) => `${call} rulează ca un singur bloc și face ${moves(count)}.`,
  program: {
    start: 'Programul pornește.',
    end: 'Programul a ajuns la sfârșit.',
    enter: (call, depth) => `${call} primește propriul cadru, la adâncimea ${depth}.`,
    returned: (call, result, caller, line) =>
      `${call} ${result === undefined ? 'revine la' : `întoarce ${result} către`} ${caller ?? 'programul principal'}, care reia de la linia ${line}.`,
    left: (call, result) =>
      `${call} ${result === undefined ? 'se încheie' : `întoarce ${result}`}.`,
    resumed: (call, depth) => `${call} continuă de la ultimul yield, la adâncimea ${depth}.`,
    yielded: (call, result, line) =>
      `${call} ${result === undefined ? 'ajunge la yield' : `produce ${result} prin yield`} și se suspendă, deci linia ${line} continuă.`,
    cached: (call) => `${call} este găsit în cache, deci corpul funcției nu se execută.`,
    remembered: (call, result) =>
      `${call} dă rezultatul memorat${result === undefined ? '' : `, ${result}`}.`,
    gave: (result) => `Apelul dă ${result}, iar execuția se încheie.`,
    threw: (call, error, line) =>
      `${call} este întrerupt de ${line ? `excepția de la linia ${line}` : 'o excepție'}: ${error}`,
    ran: (line) => `Se execută linia ${line}.`,
    calling: (line, call) => `Linia ${line} urmează să apeleze ${call}.`,
    printed: (line, text) => `Linia ${line} afișează ${quote(text)}.`,
    printedBreak: (line) => `Linia ${line} trece afișarea pe un rând nou.`,
    printedSpace: (line) => `Linia ${line} afișează doar spații albe.`,
    becomes: (name, value) => `${name} devine ${value}`,
    unset: (name) => `${name} nu are încă o valoare`,
    changed: (line, changes) => `La linia ${line}, ${changes}.`,
    tested: (test, holds, values) =>
      `${values.length > 0 ? `Cu ${values.join(', ')}, condiția` : 'Condiția'} „${test}” este ${holds ? 'adevărată' : 'falsă'}.`,
    read: (line, items) => `Linia ${line} citește ${items}.`,
    next: (line) => `Urmează linia ${line}.`,
    turtle: {
      draws: (line) => `Linia ${line} schimbă desenul.`,
      moves: (line) => `Linia ${line} stabilește locul și direcția țestoasei.`,
    },
  },
};
