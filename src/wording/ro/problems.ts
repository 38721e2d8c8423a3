import type { ProblemWording } from '../catalogue';
import { fileProblems } from './file-problems';
import { withFullStop } from '../quote';
import { counted, disks, number, oneOf, quote } from './grammar';
import { lessonProblems } from './lesson-problems';
import { listProblems } from './list-problems';

export const problems: ProblemWording = {
  ...fileProblems,
  ...lessonProblems,
  ...listProblems,
  'disks-unreadable': ({ text, cause, max }) => {
    const causes = {
      empty: 'Numărul de discuri lipsește',
      negative: `${quote(text)} este negativ`,
      fraction: `${quote(text)} nu este un număr întreg`,
      text: `${quote(text)} nu este un număr`,
      'too-many': `${quote(text)} înseamnă mai mult de ${disks(max)}`,
    };
    return `${causes[cause]}. Folosește un număr întreg de la 0 la ${max}.`;
  },
  'disks-for-mistake': ({ disks: count, max }) =>
    `O variantă greșită este reluată mutare cu mutare, deci acceptă cel mult ${disks(max)}, nu ${count}.`,
  'pegs-count': ({ text }) =>
    `${quote(text)} nu conține trei nume de tije. Scrie trei, despărțite prin virgule sau spații, ca în A,B,C.`,
  'peg-name': ({ name, max }) =>
    `${name === '' ? 'Numele unei tije lipsește' : `${quote(name)} nu poate fi numele unei tije`}. Folosește între 1 și ${counted(max, 'caracter', 'caractere')} pe un singur rând, fără virgulă.`,
  'pegs-duplicate': ({ name }) =>
    `Două tije se numesc ${quote(name)}. Folosește trei nume diferite.`,
  'pegs-equal': ({ name, pegs }) =>
    `Sursa și destinația sunt aceeași tijă, ${quote(name)}. Alege două tije diferite dintre ${pegs.join(', ')}.`,
  'order-unreadable': ({ key, text }) =>
    `${quote(text)} nu este o valoare pentru „${key}”. Scrie from, to și aux câte o dată, ca în from,aux,to.`,
  'two-peg-fixed': ({ key }) =>
    `Varianta two-peg este mereu hanoi(n, from, to) pe tijele 1, 2 și 3, deci nu acceptă „${key}”.`,
  'unknown-choice': ({ key, text, choices }) =>
    `${quote(text)} nu este o valoare pentru „${key}”. Folosește ${oneOf(choices)}.`,
  'number-unreadable': ({ text, unit, last }) => {
    const [one, many] = unit === 'step' ? ['pasul', 'pași'] : ['mutarea', 'mutări'];
    if (last === 0n) return `Această execuție nu are ${many}.`;
    const cause = text === '' ? 'Numărul lipsește' : `Nu există ${one} ${quote(text)}`;
    return `${cause}. Folosește un număr întreg de la 1 la ${number(last)}.`;
  },
  'template-field': ({ field }) =>
    `${quote(`{${field}}`)} nu este un câmp al mutării. Folosește {move}, {disk}, {from} sau {to}.`,
  'condition-unreadable': ({ text }) =>
    `${quote(text)} nu este o comparație. Scrie o variabilă, unul dintre = != < <= > >= și o valoare, ca în n = 3.`,
  'condition-name': ({ name, names }) =>
    `La această linie nu există argumentul sau variabila ${quote(name)}.${names.length > 0 ? ` Folosește ${oneOf(names)}.` : ''}`,
  'condition-not-number': ({ text }) => `${quote(text)} are nevoie de un număr cu care să compare.`,
  'condition-operator': ({ text, meant }) => `${quote(text)} nu este un operator. Scrie ${meant}.`,
  'condition-stray': ({ text, stray }) =>
    `Scoate ${quote(stray)} de la sfârșitul lui ${quote(text)}.`,
  'condition-value': ({ name, value, values }) =>
    `${quote(name)} nu este niciodată ${quote(value)} aici.${values.length > 0 ? ` Folosește ${oneOf(values.map(quote))}.` : ''}`,
  'condition-not-ordered': ({ name }) => `${quote(name)} nu este un număr. Compară-l cu = sau !=.`,
  'condition-contradicts': ({ text }) =>
    `${quote(text)} nu pot fi adevărate în același timp. Ca să te oprești la oricare, leagă-le cu „or”.`,
  'condition-too-long': ({ limit }) =>
    `O condiție poate avea cel mult ${counted(limit, 'caracter', 'caractere')}.`,
  'link-key': ({ key, keys }) => `${quote(key)} nu este o cheie de link. Folosește ${oneOf(keys)}.`,
  'link-value': ({ key, text }) =>
    `${quote(text)} nu se potrivește cu această execuție ca „${key}”. Scoate cheia ca să o iei de la capăt.`,
  'link-count': ({ key, text, max }) =>
    `${quote(text)} nu este o valoare pentru „${key}”. Folosește un număr întreg de la 1 la ${number(max)}.`,
  'link-program': () =>
    'Programul din el este trunchiat sau modificat. Cere din nou linkul întreg.',
  'link-trace': () =>
    'Execuția lui este servită doar cât timp rulează „impera trace --open”. Rulează din nou comanda.',
  'call-syntax': ({ message, byCompiler }) =>
    `Apelul are o eroare de ${byCompiler ? 'compilare' : 'sintaxă'}: ${withFullStop(message)}`,
  'syntax-error': ({ line, column, message, byCompiler }) =>
    `Eroare de ${byCompiler ? 'compilare' : 'sintaxă'} la linia ${line}, coloana ${column}: ${withFullStop(message)}`,
  'link-error': ({ name, line }) =>
    `${line ? `Linia ${line}` : 'Programul'} folosește ${quote(name)}, care este declarat, dar nu este definit sau nu este disponibil aici.`,
  'no-jdk': ({ found }) =>
    `Java are nevoie de un JDK 17 sau mai nou, iar ${found ? `cel găsit este ${found}` : 'aici nu s-a găsit niciunul'}. Instalează unul, de exemplu de pe adoptium.net.`,
  untraceable: ({ line, feature, name }) =>
    `Linia ${line} folosește ${{ async: 'cod asincron', generator: 'un generator', threads: 'fire de execuție', namespace: 'un namespace TypeScript', module: `modulul ${quote(name ?? '')}` }[feature]}, ceea ce nu poate fi urmărit aici. Scrie acea parte cu funcții obișnuite.`,
  'engine-not-started': ({ detail }) =>
    `Motorul limbajului nu a putut porni. Verifică conexiunea și rulează din nou. ${detail}`,
  'program-too-long': ({ limit }) =>
    `Programul are peste ${counted(limit, 'caracter', 'caractere')}. Păstrează doar partea recursivă.`,
  'step-and-move': () => 'Indică un pas sau o mutare, nu amândouă.',
};
