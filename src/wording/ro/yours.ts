import { MAX_MEMORY_MB, MAX_OUTPUT, MAX_SECONDS, MAX_STEPS } from '../../trace/limits';
import type { Catalogue } from '../catalogue';
import { faults } from './faults';
import { counted, disks, number } from './grammar';

const KEPT = 'Execuția de până acolo este păstrată.';

export const yours: Catalogue['yours'] = {
  program: 'Program',
  list: 'Mutări afișate',
  language: 'Limbaj',
  examples: 'Exemple',
  exampleNames: {
    hanoi: 'Turnurile din Hanoi',
    factorial: 'Factorial',
    fibonacci: 'Fibonacci',
    'fibonacci-memo': 'Fibonacci cu memoizare',
    'binary-search': 'Căutare binară',
    'merge-sort': 'Sortare prin interclasare',
    'fast-power': 'Ridicare rapidă la putere',
    permutations: 'Permutări',
    quicksort: 'Sortare rapidă',
    maximum: 'Maxim prin înjumătățire',
    'flood-fill': 'Umplere (fill)',
    queens: 'Problema damelor',
    'search-tree': 'Inserare în arbore de căutare',
    'reverse-list': 'Inversarea unei liste',
    koch: 'Curba lui Koch',
    references: 'Parametri prin referință',
  },
  editor: 'Programul tău',
  editorKeys: 'Ctrl + Enter rulează. Escape, apoi Tab, iese din editor.',
  editorLeaving: 'Escape, apoi Tab, iese din editor.',
  listEditor: 'Ce a afișat programul tău',
  listHint:
    'Lipește ce a afișat un program pentru Hanoi, în orice limbă și formă, sau trage fișierul peste pagină.',
  input: 'Intrarea standard',
  run: 'Rulează',
  check: 'Verifică',
  stop: 'Oprește',
  edit: 'Editează',
  editThis: 'Editează acest program',
  backToTrace: 'Înapoi la execuție',
  mine: {
    title: 'Programele mele',
    hint: 'Fiecare program pe care îl editezi sau îl deschizi se păstrează aici, doar în acest browser.',
    untitled: 'Fără nume',
    lines: (lines) => counted(lines, 'linie', 'linii'),
    fresh: 'Program nou',
    name: 'Nume',
    rename: (name) => `Redenumește ${name}`,
    download: (name) => `Descarcă ${name}`,
    delete: (name) => `Șterge ${name}`,
    deleted: (name) => `S-a șters ${name}.`,
    undo: 'Anulează',
  },
  runNotKept:
    'Browserul nu a putut păstra ultima execuție. Ruleaz-o sau deschide-o din nou ca să continui.',
  otherRun:
    'Pasul și punctele de oprire salvate nu se potrivesc cu această execuție, așa că este arătată de la început.',
  notStored:
    'Browserul nu a păstrat acest program. Copiază-l în altă parte sau fă loc în Programele mele.',
  fromLink: 'Acest program a venit cu un link. Nu rulează nimic până nu apeși Rulează.',
  loading: (language) => `Pornește ${language}…`,
  downloading: (language, received, total) =>
    `Se descarcă ${language}: ${received} din ${total} MB`,
  running: (steps) => `Rulează: ${counted(steps, 'pas', 'pași')}`,
  foreign: (language) => `Pare cod ${language}, pe care Impera nu îl poate rula.`,
  ifHanoi: 'Dacă rezolvă Turnurile din Hanoi, rulează-l tu, iar Impera îi poate verifica mutările.',
  rewrite:
    'Ca să-i parcurgi recursivitatea pas cu pas, rescrie acea funcție în Python, JavaScript, C, C++ sau Java. Poți porni de la un exemplu.',
  looksLike: (language) => `Pare cod ${language}.`,
  choose: (language) => `Treci la ${language}`,
  command: {
    title: 'Rulează-l pe calculatorul tău',
    how: (language) =>
      `${language} rulează pe calculatorul tău, nu în această pagină. Descarcă fișierul și dă această comandă în dosarul lui:`,
    copy: 'Copiază comanda',
    needs:
      'Ai nevoie de comanda impera și de un JDK 17 sau mai nou. Programul rulează cu drepturile tale.',
  },
  looksLikeProgram: 'Acesta pare a fi un program, nu ce a afișat el.',
  looksLikeList: 'Acesta pare a fi ce a afișat un program, nu programul.',
  moveTo: (box) => `Mută-l în „${box}”`,
  checkPrinted: 'Verifică ce a afișat',
  matchIt: (language) => `Reproduce-l în „ce-ar fi dacă”, în ${language}`,
  switchTo: (language) => `Rulează-l ca ${language}`,
  lookalikes: {
    quotes: 'ghilimele tipografice',
    dashes: 'linii de pauză',
    spaces: 'spații neseparabile',
  },
  pasted: (lookalikes) =>
    `Codul conține ${lookalikes}, cum se întâmplă des la copierea dintr-o pagină web.`,
  repair: 'Repară',
  goThere: 'Mergi acolo',
  repeated: 'repetat',
  call: {
    label: 'Apel',
    optional: 'opțional',
    hint: 'Rulează după program, ca ultima lui linie.',
    inPlaceOfMain: 'Rulează în locul funcției main.',
    fill: (call) => `Completează cu ${call}`,
    replace: (names) =>
      `Pune ${names.length > 1 ? 'valori' : 'o valoare'} în loc de ${names.join(', ')}.`,
    failed: (detail) => `Greșeala este în apel. ${detail}`,
    notReached: 'Programul s-a încheiat înainte de apel, așa că apelul nu a rulat.',
    ranNothing: 'Apelul nu a rulat nicio funcție a programului.',
  },
  standardError: 'ieșirea de eroare',
  noCalls: 'Nu s-a apelat nimic: programul nu a rulat nicio funcție proprie.',
  onlyEntry: (name) => `A rulat doar ${name}, fără să apeleze vreo funcție a programului.`,
  noInput: 'Programul citește date, dar intrarea standard este goală.',
  exception: (line, detail) => `Programul s-a încheiat cu o excepție la linia ${line}. ${detail}`,
  fault: (line, what) => `Programul s-a oprit la linia ${line}. ${what}`,
  faults,
  depths: {
    reached: (depth) =>
      `Recursivitatea a ajuns la adâncimea ${number(depth)} și a fost oprită. ${KEPT}`,
    python: (depth) =>
      `Recursivitatea a ajuns la adâncimea ${number(depth)} și a fost oprită la limita din Python, care este 1.000 până când o schimbă sys.setrecursionlimit. ${KEPT}`,
    deepest: (depth) =>
      `Recursivitatea a ajuns la adâncimea ${number(depth)}, cea mai mare pe care o urmărește Impera, și a fost oprită. ${KEPT}`,
    outOfStack: (depth) =>
      `Execuția a fost oprită la adâncimea ${number(depth)}, unde browserul (sau Node) a rămas fără stivă. Aceasta nu este limita limbajului. ${KEPT}`,
  },
  endings: {
    finished: () => 'Toată execuția este înregistrată. Parcurge-o pas cu pas.',
    'step-limit': () =>
      `Programul a fost oprit după ${counted(MAX_STEPS, 'pas', 'pași')}; poate are o buclă infinită. ${KEPT}`,
    'output-limit': () =>
      `Programul a afișat peste ${counted(MAX_OUTPUT, 'caracter', 'caractere')} și a fost oprit. ${KEPT}`,
    'time-limit': () =>
      `Programul a fost oprit după ${counted(MAX_SECONDS, 'secundă', 'secunde')}. ${KEPT}`,
    'memory-limit': () =>
      `Programul a cerut peste ${MAX_MEMORY_MB} MB de memorie și a fost oprit. ${KEPT}`,
    'size-limit': () =>
      `Execuția a ajuns la mărimea maximă pe care Impera o poate salva și redeschide, așa că programul a fost oprit. ${KEPT}`,
    stopped: () => `Ai oprit programul. ${KEPT}`,
    crashed: (detail) => `Motorul a cedat în timp ce rula programul. ${KEPT} ${detail}`,
  },
  reading: {
    title: 'Cum a fost citit textul',
    summary: (count, from, to, ignored) =>
      `Citit ca ${disks(count)} de pe ${from} pe ${to}, cu ${counted(ignored, 'linie ignorată', 'linii ignorate')}.`,
    correct: 'Vezi sau corectează',
    shape: 'O mutare are forma',
    ignored: 'Linii ignorate',
    automatic: 'din text',
    template: 'Forma unei mutări',
    templateHint: 'De exemplu: discul {disk} de pe {from} pe {to}',
    noVerdict: 'Încă nu există un verdict. Diagnosticul spune ce lipsește.',
    choices: 'Citiri posibile',
    example: (line, from, to) => `„${line}” este o mutare de pe ${from} pe ${to}.`,
    moves: (count) => counted(count, 'mutare', 'mutări'),
    apply: 'Citește din nou',
    reconstructed:
      'Lista este corectă. Codul, stiva și arborele sunt reconstituite: sunt ale unui program care o afișează.',
    reconstructedTag: 'reconstituit',
  },
};
