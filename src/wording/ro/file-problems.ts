import { MAX_PROGRAM_DEPTH } from '../../trace/limits';
import type { ProblemWording } from '../catalogue';
import { exporting } from './exporting';
import { counted, number, quote } from './grammar';

const DAMAGES = {
  syntax: 'nu este JSON valid',
  shape: 'un câmp lipsește sau are o valoare greșită',
  reference: 'un apel trimite la ceva ce nu se află în fișier',
  value: 'o valoare sau o scriere nu se potrivește cu obiectele ei',
  cycle: 'un apel se conține pe sine sau conține un apel de mai târziu',
  depth: `apelurile sunt imbricate pe mai mult de ${counted(MAX_PROGRAM_DEPTH, 'nivel', 'niveluri')}`,
  body: 'un apel nu începe sau nu se încheie cum trebuie',
  shared: 'un apel al programului este folosit de două ori',
  unused: 'un apel nu face parte din execuție',
  step: 'un pas nu se potrivește cu sursa programului',
  bulk: 'conține mai mulți pași, mai mult text afișat sau mai multe valori decât înregistrează Impera',
  totals: 'totalurile nu se potrivesc cu pașii',
  setup: 'discurile, tijele și varianta nu se potrivesc între ele',
  solver: 'pașii nu corespund discurilor, tijelor și variantei',
};

const UNITS = {
  bytes: ['octet', 'octeți'],
  rows: ['rând', 'rânduri'],
  edges: ['muchie', 'muchii'],
  characters: ['caracter', 'caractere'],
  levels: ['nivel', 'niveluri'],
  points: ['punct tipografic', 'puncte tipografice'],
  nodes: ['nod', 'noduri'],
  pages: ['pagină', 'pagini'],
} as const;

export const fileProblems = {
  'call-not-entered': ({ step, entered }) =>
    `Pasul ${number(step)} nu intră în niciun apel. Apelul care îl conține începe la pasul ${number(entered)}: folosește --call ${entered}.`,
  'levels-unreadable': ({ text }) =>
    `${text === '' ? 'Numărul de niveluri lipsește' : `${quote(text)} nu este un număr de niveluri`}. Folosește un număr întreg de la 1 în sus.`,
  'nothing-to-ask': ({ sentence }) => sentence,
  'view-needs-moves': () =>
    'Ieșirea acestui program nu este o listă de mutări Hanoi, deci nu are turnuri și nici tabel de mutări. Alege altă vedere sau alt format.',
  'view-needs-data': () =>
    'Această execuție nu are date de desenat: nicio recursie nu lucrează pe o listă, matrice, tabel sau noduri înlănțuite și nicio țestoasă nu desenează. Alege altă vedere.',
  'view-needs-recursion': () =>
    'Vederea costului cere un program în care o funcție se apelează pe sine. Alege altă vedere.',
  'whole-run-only': ({ format }) =>
    `Formatul ${format} conține mereu toată execuția. Renunță la --call și --levels sau exportă o parte ca json.`,
  'export-too-large': ({ format, count, limit, unit, levels }, place) => {
    const [one, many] = UNITS[unit];
    const excess = `ar avea ${counted(count, one, many)}, iar limita este ${number(limit)}`;
    if (place === 'app') {
      const fix = levels ? `Scrie ${levels} la ${quote(exporting.levels)} sau intră` : 'Intră';
      return `Exportul ${excess}. ${fix} într-un apel mai mic și alege-l la ${quote(exporting.covers)}.`;
    }
    const fix = levels ? `Folosește --levels ${levels} sau exportă` : 'Exportă';
    return `Ca ${format}, exportul ${excess}. ${fix} un apel mai mic cu --call.`;
  },
  'file-unreadable': ({ name }) =>
    `${quote(name)} nu poate fi citit. Verifică dacă este un fișier și dacă ai dreptul să îl deschizi.`,
  'file-too-large': ({ bytes, limit }) =>
    `Fișierul are ${number(Math.ceil(bytes / 1e6))} MB, iar Impera deschide cel mult ${number(limit / 1e6)} MB. Folosește o execuție mai scurtă.`,
  'trace-empty': () => 'Fișierul este gol. Salvează-l din nou.',
  'trace-truncated': () => 'Fișierul este trunchiat. Copiază-l, descarcă-l sau salvează-l din nou.',
  'trace-foreign': (_, place) =>
    `Fișierul nu este o execuție salvată. Deschide un fișier .impera.json, scris în formatul ${place === 'app' ? quote(exporting.formats.trace[0]) : 'trace'}.`,
  'trace-newer': ({ version, known }) =>
    `Execuția a fost salvată de un Impera mai nou, în versiunea ${version} a formatului; acesta citește versiunea ${known}. Actualizează Impera.`,
  'trace-damaged': ({ cause, place }) =>
    `Execuția salvată este deteriorată: ${DAMAGES[cause]}${place && ` (${place})`}. Salveaz-o din nou din execuția originală.`,
} satisfies Partial<ProblemWording>;
