import type { wrongCall as en } from '../en/wrong-call';
import { calls } from './grammar';

const all = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat('ro').format(items.map(String));

export const wrongCall: typeof en = {
  headings: { found: 'Apelul greșit', unplaced: 'Un apel greșit', topLevel: 'Rezultat greșit' },
  nothing: 'nimic',
  madeOf: (given, call, result, line) =>
    `${all(given.map(([callee, gave]) => `${callee} a dat corect ${gave}`))}, dar ${call} a obținut de aici ${result} la linia ${line}.`,
  returnsWrong: (call, result, line, hasCalls) =>
    hasCalls
      ? `Toate apelurile făcute de ${call} sunt corecte, dar rezultatul lui de la linia ${line} este greșit: ${result}.`
      : `${call} nu a făcut niciun apel, iar rezultatul lui de la linia ${line} este greșit: ${result}.`,
  doesWrong: (call, hasCalls) =>
    `${call} este greșit, deși ${hasCalls ? 'toate apelurile făcute de el sunt corecte' : 'nu a făcut niciun apel'}. Deci greșeala este în propriile lui linii.`,
  outside:
    'Toate apelurile sunt corecte, deci greșeala este în afara lor: în ce le transmite programul sau în ce face cu rezultatele lor.',
  unplaced: (call, open, others) =>
    `${call ?? 'Rezultatul'} este greșit. Greșeala este în ${call ? 'acest apel' : 'programul principal'} sau sub el, fiindcă nu se știe dacă ${open}${others > 0 ? ` și încă ${calls(others)} sunt corecte` : ' este corect'}.`,
  ownLines: (lines, hasCalls) =>
    `A executat ${lines.length > 1 ? 'liniile' : 'linia'} ${all(lines)}.${hasCalls ? ' Verifică și ce transmite apelurilor sale.' : ''}`,

  reference: {
    returns: (own, expected) => `Referința întoarce: ${expected} (aici: ${own}).`,
    leaves: (name, own, expected) => `Referința lasă în ${name} valoarea ${expected}, nu ${own}.`,
    prints: (own, expected, line) =>
      `${line ? `Pe rândul ${line}, referința` : 'Referința'} afișează: ${expected} (aici: ${own}).`,
    draws: 'Referința desenează altceva sau lasă țestoasa altfel.',
    stray: 'Dacă niciun program corect nu ar face acest apel, greșeala este la un apelant.',
    aside: (name) => `Dacă nimic nu depinde de ce lasă în ${name}, greșeala este la un apelant.`,
    agrees: 'Execuția concordă cu referința.',
    unfinished: 'Execuția nu s-a încheiat, spre deosebire de cea a referinței.',
    unknown: {
      'other-calls':
        'Apelurile concordă cu referința, dar cele două programe fac apeluri diferite, deci afișează lucruri diferite. Dă-le amândurora același apel.',
      'not-comparable':
        'Ce dă sau schimbă apelul nu poate fi comparat cu referința, de pildă când obiectele lor au câmpuri diferite. Afișează-l ca să poată fi comparat.',
      'nothing-to-compare':
        'Referința nu afișează nimic și nu poate răspunde pentru apelurile acestui program. Dă-le amândurora același apel.',
    },
    silences: {
      'no-function': (name) => `Referința nu are o funcție ${name}.`,
      'not-run': (name) => `Funcția ${name} din referință nu a putut fi apelată cu aceste valori.`,
      fails: (name) => `Funcția ${name} din referință nu se încheie normal pentru aceste valori.`,
      'other-state': (name) =>
        `Funcția ${name} din referință lucrează cu date citite sau cu variabile proprii.`,
      'own-state': (name) =>
        `Această funcție ${name} își ține lucrul într-o variabilă globală pe care referința nu o are.`,
      'other-task': (name) => `Funcția ${name} din referință pare să aibă altă sarcină.`,
      'other-fields': (name) =>
        `Funcția ${name} din referință lucrează cu obiecte care au alte câmpuri.`,
      'not-compared': (name) => `Ce dă ${name} nu poate fi comparat în întregime.`,
    },
  },

  asking: {
    progress: (question, left) => `Întrebarea ${question} · de verificat: ${calls(left)}`,
    question: 'Este corect, pentru ce a primit?',
    given: 'A primit',
    returned: 'A întors',
    before: (name) => `${name} înainte`,
    after: (name) => `${name} după`,
    printed: 'A afișat',
    drew: 'A folosit țestoasa, cum se vede în panoul Date.',
    didNothing: 'Nu a întors și nu a afișat nimic, iar ce a primit a rămas neschimbat.',
    answers: { right: 'Da', wrong: 'Nu', unsure: 'Nu știu' },
    said: { right: 'corect', wrong: 'greșit', unsure: 'nu știu' },
    undo: 'Anulează',
    stop: 'Oprește căutarea',
    soFar: 'Răspunsurile de până acum',
    byReference: 'Folosește o referință…',
    referenceTitle: 'Referință',
    referenceHint: (language) =>
      `Lipește un program ${language} corect, cu o funcție cu același nume. Poate lucra în orice fel și răspunde la întrebări în locul tău.`,
    fromMine: 'Din Programele mele',
    compare: 'Compară',
    consulting: 'Referința răspunde…',
    referenceFailed: (cause) => `Referința nu rulează. ${cause}`,
  },
};
