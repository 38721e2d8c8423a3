import type { MistakeWording } from '../mistakes';
import { calls, counted, number, quote } from './grammar';

const truth = (holds: boolean): string => (holds ? 'adevărată' : 'falsă');
const never = (test: string, holds: boolean): string =>
  `condiția ${quote(test)} nu este ${truth(!holds)} în niciunul dintre aceste apeluri`;
const at = (line: number, call?: string): string => `linia ${line}${call ? ` din ${call}` : ''}`;
const often = (times: number): string => `de ${counted(times, 'dată', 'ori')}`;

export const mistakes: MistakeWording = {
  headings: {
    'result-dropped': 'Rezultat pierdut',
    'no-progress': 'Niciun progres',
    'base-missed': 'Caz de bază ratat',
    'shared-object': 'Obiect partajat',
    exception: 'Eroare la execuție',
    cut: 'Execuție întreruptă',
  },
  dropped({ line, result, giver, caller, variable, isLaterUse, nothing }) {
    const value = `valoarea ${result} întoarsă de ${giver}`;
    const loss = isLaterUse
      ? `folosește variabila ${variable}, obținută din ${value}, dar nu are „return”`
      : variable
        ? `folosește ${value} pentru variabila ${variable}, care nu este întoarsă niciodată`
        : `pierde ${value}`;
    return `Linia ${line} ${loss}, deci ${caller} ${nothing ? `întoarce ${nothing}` : 'se încheie fără rezultat'}.`;
  },
  repeated: (call, line, cycle, changed) =>
    `Linia ${line} apelează din nou ${call}, deși același apel încă așteaptă${cycle ? ` (${cycle})` : ''}${
      changed
        ? `; între timp s-a schimbat valoarea lui ${changed}, dar apelurile s-au repetat până la oprirea execuției.`
        : ', deci recursivitatea nu se apropie de sfârșit.'
    }`,
  goes: (parameter, values) => `${parameter} ia valorile ${values}`,
  keepsCalling: (name) => `${name} se apelează iar și iar`,
  misses: {
    past: (moves, test, holds) => `${moves} și sare peste cazul de bază: ${never(test, holds)}.`,
    stride: (moves, test, holds) =>
      `${moves} cu pași care nu pot nimeri cazul de bază: ${never(test, holds)}.`,
    nears: (moves, test, holds) =>
      `${moves} și doar se tot apropie de cazul de bază: ${never(test, holds)}.`,
    passed: (moves, test, holds, call) =>
      `${moves} la nesfârșit: condiția ${quote(test)} este ${truth(holds)} în ${call}, dar apelul nu se oprește acolo.`,
    away: (moves, test, holds) =>
      `${moves} și se îndepărtează de cazul de bază: ${never(test, holds)}.`,
    still: (moves, test, holds) =>
      `${moves} fără să se apropie de cazul de bază: ${never(test, holds)}.`,
  },
  noTest: (moves, name) =>
    `${moves} și ${name} nu verifică niciun caz de bază înainte de apelul următor.`,
  sameTests: (moves, name) => `${moves} și nicio condiție din ${name} nu oprește apelurile.`,
  shared: {
    uncopied: ({ line, holder, before, after, times }) =>
      `Linia ${line} adaugă obiectul ${before} în ${holder ?? 'o colecție'} fără să îl copieze, iar el se schimbă apoi, deci ${holder ?? 'colecția'} ajunge să conțină același ${after} ${often(times)}.`,
    repeated: ({ line, holder, before, after, times, changedOn }) =>
      `Linia ${line} pune în ${holder ?? 'o colecție'} unul și același ${before} ${often(times)}, deci când linia ${changedOn} schimbă un element în ${after}, se schimbă toate.`,
  },
  raised: (line, call, error) => `La ${at(line, call)} apare o excepție: ${error}`,
  stopped: (line, call) => `Programul s-a oprit la ${at(line, call)}.`,
  path: (path) => `Apelurile care au dus acolo: ${path}.`,
  reasons: {
    'depth-limit': 'a atins limita de adâncime',
    'step-limit': 'a atins limita de pași',
    'output-limit': 'a atins limita de afișare',
    'time-limit': 'a atins limita de timp',
    'memory-limit': 'a atins limita de memorie',
    'size-limit': 'a atins limita de mărime a înregistrării',
    stopped: 'a fost oprită',
    crashed: 'a fost întreruptă de o eroare a motorului',
  },
  cut: (reason, line, call) => `Execuția ${reason} la ${at(line, call)}.`,
  approaching: (moves, test) =>
    `${moves} și se apropie de condiția ${quote(test)}, deci poate că datele sunt doar prea mari pentru a fi urmărite.`,
  undecided: (moves) => `${moves} și Impera nu poate spune dacă s-ar opri.`,
  repeatedWork: (call, times, all, needed) =>
    `${call} se calculează ${often(times)}. Dacă fiecare rezultat ar fi memorat, din ${calls(all)} ar rămâne ${number(needed)}.`,
};
