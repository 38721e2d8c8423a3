import type { SheetWording } from '../sheets';

export const sheet: SheetWording = {
  name: 'Nume:',
  input: 'Date de intrare:',
  afterOthers: 'Apelul are loc după apelurile anterioare ale programului.',
  globals: 'Variabilele globale la începutul apelului:',
  draw: (call = 'program') => `Desenează arborele de apeluri pentru ${call}.`,
  drawLevels: (levels, call = 'program') =>
    `Desenează doar primele ${levels} niveluri ale arborelui de apeluri pentru ${call}.`,
  withResults: 'Scrie la fiecare apel argumentele și rezultatul, dacă are unul.',
  withArguments: 'Scrie la fiecare apel argumentele.',
  withoutHelpers: 'Omite apelurile care nu iau parte la recursivitate.',
  roughWork: 'Ciornă',
  abridged: (levels) =>
    `Arborele este prescurtat la primele ${levels} niveluri. Numărul de apeluri de sub un nod cuprinde acel apel și pe toate cele de sub el, ale oricărei funcții.`,
  repeated: (sign) => `${sign} marchează un apel care a mai fost făcut.`,
  printed:
    'Textul dintre ghilimele este afișat: în stânga înaintea subapelurilor, dedesubt între ele, în dreapta după ele.',
  noTree: 'Arborele nu se cere, deoarece pagina nu poate arăta decât primul lui nivel.',
  refusals: {
    unfinished:
      'Nu este nimic de întrebat: apelul nu revine și nu afișează ceva ce s-ar putea cere.',
    noCalls: 'Nu este nimic de întrebat: această execuție nu are apeluri.',
    noRecursion: 'Nu este nimic de întrebat: aici nicio funcție nu se apelează pe sine.',
  },
};
