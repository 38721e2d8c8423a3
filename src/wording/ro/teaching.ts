import type { Catalogue } from '../catalogue';
import { disks, number } from './grammar';

export const teaching: Catalogue['teaching'] = {
  modes: { debug: 'Depanare', lesson: 'Lecție', puzzle: 'Joc', code: 'Codul tău' },
  modesLabel: 'Moduri',
  takeLesson: 'Urmează lecția',
  title: 'Predă',
  levels: 'Niveluri deschise',
  allLevels: 'toate',
  levelsHint:
    'Apelurile mai adânci se consideră rezolvate: fiecare este un bloc, trecut dintr-odată.',
  openBlock: 'Deschide acest bloc',
  predict: 'Prezice: întreabă înainte să arăți',
  nothingToPredict: 'Pentru întrebări este nevoie de o execuție în care o funcție se autoapelează.',
  views: 'Vederi',
  stopHint: 'Păstrează acest ecran ca oprire în lecția ta.',
  present: 'Prezintă',
  stopPresenting: 'Oprește prezentarea',
  hide: (view) => `Ascunde: ${view}`,
  maximise: (view) => `Mărește: ${view}`,
  share: {
    title: 'Distribuie',
    link: 'Link',
    copyLink: 'Copiază linkul',
    snippet: 'Pentru pagina unui curs',
    copySnippet: 'Copiază fragmentul',
    onlyHere:
      'Acest link funcționează doar pe acest calculator. Pentru alții, pune Impera pe un site sau trimite playerul offline, care conține și lecția, întrebările și jocul.',
    sendFile: 'Acest link funcționează doar pe acest calculator. Altora trimite-le acest fișier.',
    notInLink:
      'Un link nu poate conține o listă de mutări sau un fișier deschis. Trimite fișierul sau playerul offline.',
    tooLong:
      'Acest program este prea lung pentru un link. Trimite fișierul lui sau playerul offline.',
    lesson:
      'Un link nu poate cuprinde lecția ta. Trimite playerul offline. Pentru pagina cursului, pune playerul lângă ea și folosește acest fragment.',
    getPlayer: 'Obține playerul offline',
  },
  counting: {
    level: 'Nivel',
    disk: 'Disc',
    calls: 'Apeluri',
    moves: 'Mutări',
    sum: 'Total',
    perDisk: 'Fiecare nivel mută un singur disc, de două ori mai des decât nivelul de deasupra.',
    plot: (count, moves) =>
      `La ${disks(count)} stiva are adâncimea ${number(count)}, iar numărul mutărilor este ${moves}.`,
    plotMoves: 'mutări',
    plotDepth: 'adâncime',
    time: (duration) => `Cu o mutare pe secundă: ${duration}.`,
    about: (duration) => `circa ${duration}`,
    overflow:
      'Un program care numără mutările greșește de la 32 de discuri cu un întreg cu semn pe 32 de biți și de la 54 cu un double.',
  },
  worksheet: {
    option: 'Ca fișă de lucru, cu rezolvare',
    prompt: (progress) =>
      `La ${progress}: completează cadrele de pe stivă și apelurile de până acum din arbore.`,
    key: 'Rezolvare',
  },
};
