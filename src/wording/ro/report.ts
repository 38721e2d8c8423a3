import type { ReportWording } from '../reports';

export const report: ReportWording = {
  heads: { file: 'Fișier', verdict: 'Rezultat', recursed: 'Recursiv', finding: 'Constatare' },
  verdicts: { right: 'corect', wrong: 'greșit', unknown: 'necunoscut' },
  yes: 'da',
  no: 'nu',
  nothingFound: 'Nu s-a găsit nimic.',
  noRecursion: 'Nu a existat recursivitate.',
  notRun: 'Fără diagnostic.',
  topLevel: 'programul principal',
  place: (frameAndLine, step) => `în ${frameAndLine}, pasul ${step}`,
  uncalled: 'Programul lasă o funcție neapelată.',
  tryCall: (call) => `Încearcă --call "${call}".`,
  giveInput: 'Dă datele cu --input sau printr-un pipe.',
  callLine: (line, call) => `Linia ${line} nu este în fișier: este apelul ${call}.`,
  badReference: (file, cause) => `Referința „${file}” nu poate fi folosită. ${cause}`,
  notRepeated:
    'Referința nu a fost rulată până la capăt cu apelul și datele acestei execuții salvate. Dă-le cu --call și --input.',
  twoGames:
    'Programul principal afișează mutări înaintea apelului, deci regulile jocului Hanoi nu au fost verificate.',
  otherMoves: 'Mutările nu sunt cele ale referinței.',
  onlyMoves:
    'Rezolvarea încorporată și o listă de mutări se pot compara doar cu cea mai scurtă soluție pentru aceleași discuri și tije.',
};
