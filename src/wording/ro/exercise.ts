import type { ExerciseWording, Told } from '../exercises';
import { number, quote } from './grammar';

const having = (values: string): string => (values ? `, unde ${values}` : '');
const calls = ({ call, line, values, answer }: Told): string =>
  `În ${call}${having(values)}, linia ${line} apelează ${answer}.`;
const returns = ({ call, line, values, answer }: Told): string =>
  answer === undefined
    ? `${call} se încheie la linia ${line} fără să întoarcă o valoare.`
    : `În ${call}${having(values)}, linia ${line} întoarce ${answer}.`;
const prints = ({ call, line, answer = '' }: Told): string =>
  `Linia ${line} din ${call} afișează ${quote(answer)}.`;
const resumes = ({ line, answer }: Told): string =>
  `Se revine la apelant, ${answer}, care a făcut apelul pe linia ${line}.`;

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
  ask: {
    call: ({ call, line }) => `${call} urmează să facă un apel pe linia ${line}. Care este acela?`,
    return: ({ call }) => `${call} urmează să se încheie. Ce întoarce?`,
    resume: ({ call }) => `${call} urmează să se încheie. Ce cadru reia și de unde?`,
    print: ({ call }) => `Este rândul lui ${call}. Ce se afișează în continuare?`,
  },
  another: (call) => `${call} (alt apel)`,
  choices: {
    resumes: (call, line) => `${call}, după apelul de pe linia ${line}`,
    restarts: (call, line) => `${call}, de la capăt, de la linia ${line}`,
    printsNothing: 'Nimic: recursivitatea s-a încheiat',
    returnsNothing: 'Nicio valoare',
  },
  reasons: {
    call: {
      right: calls,
      'caller-changed': (told) =>
        `${told.other} a avut parametrii lui: numerele apelantului nu s-au schimbat. ${calls(told)}`,
      'same-arguments': (told) => `Acestea sunt chiar argumentele acestui cadru. ${calls(told)}`,
      'comes-later': (told) => `Acel apel vine după ce se încheie acesta. ${calls(told)}`,
      'already-made': (told) => `Acel apel a fost deja făcut. ${calls(told)}`,
      'one-further': (told) => `Acela este cu un nivel mai jos: îl va face ${told.other}.`,
      slip: (told) => `Un argument diferă cu unu. ${calls(told)}`,
    },
    return: {
      right: returns,
      'passed-up': (told) =>
        `Asta a întors ${told.other}, iar un rezultat nu se transmite singur mai departe. ${returns(told)}`,
      'base-result': (told) =>
        `Asta a întors ${told.other}, și doar propriului apelant. ${returns(told)}`,
      'callers-result': (told) =>
        `Asta va întoarce ${told.other}, care încă așteaptă. ${returns(told)}`,
      argument: (told) => `Acesta este un argument primit de apel. ${returns(told)}`,
      'other-result': (told) => `Acesta este rezultatul lui ${told.other}. ${returns(told)}`,
      nothing: (told) => `Apelantul primește totuși o valoare. ${returns(told)}`,
    },
    resume: {
      right: ({ call, line, answer }) =>
        `${answer} a apelat ${call} pe linia ${line} și continuă de acolo.`,
      'all-ends': (told) =>
        `Chiar și în cazul de bază, se încheie doar ${told.call}. ${resumes(told)}`,
      outermost: (told) => `Se coboară un singur cadru. ${resumes(told)}`,
      'other-line': ({ call, line, answer }) =>
        `Cadrul este corect, dar ${answer} a apelat ${call} pe linia ${line}.`,
      restarts: ({ line, answer }) =>
        `${answer} nu o ia de la capăt. Cadrul lui ține minte că a ajuns la linia ${line}.`,
    },
    print: {
      right: prints,
      'call-order': (told) =>
        `${told.other} a fost apelat mai devreme, dar afișează asta abia după ce revine apelul lui. ${prints(told)}`,
      'caller-changed': (told) => `Asta a afișat ${told.other}, în cadrul lui. ${prints(told)}`,
      'all-ends': (told) => `S-a încheiat doar apelul ${told.other}. ${prints(told)}`,
      'comes-later': (told) => `${told.other} afișează asta mai târziu. ${prints(told)}`,
      'already-printed': (told) => `${told.other} a afișat deja asta. ${prints(told)}`,
    },
  },
  form: {
    answer: 'Răspunsul tău',
    submit: 'Răspunde',
    skip: 'Nu știu',
    spaces: 'Poți scrie un spațiu în loc de rând nou.',
    notCount: 'Scrie un număr întreg, cu cifre.',
    markedLater: 'Răspunsurile se corectează la sfârșit. Acum parcurge execuția pas cu pas.',
    next: 'Întrebarea următoare',
  },
  review: {
    title: 'Răspunsurile tale',
    kinds: { prints: 'Afișare', returns: 'Rezultat', calls: 'Apeluri', depth: 'Adâncime' },
    marks: { right: 'corect', wrong: 'greșit' },
    hint: 'Apasă pe un răspuns greșit ca să ajungi la pasul în care execuția se abate de la el.',
    yours: 'Ai scris:',
    none: 'nimic',
    lastPrint: 'Acest pas afișează ultima parte.',
    printsOther: (truth, typed) =>
      `Acest pas afișează ${quote(truth)} acolo unde ai scris ${quote(typed)}.`,
    printsMore: (truth) => `Acest pas afișează ${quote(truth)}, care lipsește din răspunsul tău.`,
    printsLess: (typed) =>
      `Acest pas afișează ultima parte, dar răspunsul tău continuă cu ${quote(typed)}.`,
    returns: (call) => `${call} se încheie la acest pas.`,
    calls: {
      more: (call, count) =>
        `${call} este apelul numărul ${number(count)}, cu unul mai mult decât ai numărat.`,
      most: (call, count) => `${call} este apelul numărul ${number(count)} și ultimul.`,
    },
    depth: {
      more: (call, count, name) =>
        `Cu ${call}, numărul apelurilor lui ${name} de pe stivă este ${number(count)}, cu unu mai mult decât ai spus.`,
      most: (call, count, name) =>
        `Cu ${call}, numărul apelurilor lui ${name} de pe stivă este ${number(count)} și nu crește peste atât.`,
    },
  },
};
