import type { Doubt, Warning } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { counted, disks, moves, number, oneOf, quote } from './grammar';

const DOUBTS = {
  disks: 'câte discuri sunt',
  start: 'care este tija de pornire',
  target: 'care este tija țintă',
  wording: 'cum este scrisă o mutare',
};

export const listProblems = {
  'list-no-moves': () =>
    'În acest text nu s-au găsit mutări Hanoi. Dă ce a afișat programul, cu cele două tije ale fiecărei mutări, ca în „A -> C”.',
  'list-is-code': () =>
    'Acest text pare a fi cod sursă. Dă ce a afișat programul sau rulează-l cu „impera trace” ori în Codul tău.',
  'list-is-trace': () =>
    'Acest text conține o execuție salvată, nu o listă de mutări. Deschide-o ca fișier, fără nimic înaintea primei acolade sau după ultima.',
  'list-too-long': ({ limit }) =>
    `Lista are peste ${moves(limit)}, mai mult decât citește Impera. Rulează programul cu mai puține discuri.`,
  'list-ambiguous': ({ doubts }) =>
    `Din mutări nu reiese ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, iar verdictul depinde de asta. Precizează care este citirea corectă.`,
  'list-not-worded': ({ template }) =>
    `Nimic din text nu are forma ${quote(template)}. Copiază una dintre mutări și scrie {from} și {to} în locul tijelor.`,
  'wording-field': ({ field }) =>
    `Forma mutării nu are câmpul ${quote(`{${field}}`)}. Poate conține {from}, {to}, {disk}, {spare} și {number}.`,
  'wording-incomplete': () =>
    'Forma mutării trebuie să conțină {to} și fie {from}, fie {disk}, ca în „{from} -> {to}”.',
  'wording-too-long': ({ characters, gaps }) =>
    `Forma mutării poate avea cel mult ${counted(characters, 'caracter', 'caractere')}, cu „…” de cel mult ${gaps} ori într-o mutare.`,
} satisfies Partial<ProblemWording>;

export const listReport = {
  task: (count: number, from: string, to: string) => `${disks(count)}, de pe ${from} pe ${to}.`,
  shape: (shape: string) => `Mutări citite ca „${shape}”.`,
  ignored: (count: number, line: number, text: string) =>
    `${counted(count, 'linie ignorată', 'linii ignorate')}, începând cu linia ${number(line)}: ${quote(text)}.`,
  guessed: (doubts: readonly Doubt[]) =>
    `Din mutări nu reiese ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, deci este o presupunere.`,
  warning(warning: Warning): string {
    switch (warning.code) {
      case 'target-first':
        return `Liniile au fost citite cu tija țintă înaintea celei de plecare: ${quote(warning.text)} ca mutare de pe ${warning.from} pe ${warning.to}. Dacă înseamnă contrariul, tijele sunt inversate și verdictul nu este valabil.`;
      case 'peg-passed-over':
        return `Liniile numesc trei tije, iar ${quote(warning.text)} a fost citită ca mutare de pe ${warning.from} pe ${warning.to}. Dacă înseamnă altă mutare, verdictul nu este valabil.`;
      case 'constant-number':
        return `Numărul ${number(warning.value)} nu se schimbă de la o mutare la alta, deci numerele discurilor nu au fost verificate. Dacă ar trebui să indice discul, este greșit.`;
      case 'other-number':
        return 'Un număr din mutări nu corespunde discurilor, numărate de la cel mai mic, deci numerele discurilor nu au fost verificate.';
    }
  },
  atLine: (line: number, finding: string) => `Linia ${number(line)}: ${finding}`,
  cut: 'Rularea a fost oprită înainte de final.',
};
