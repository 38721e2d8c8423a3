import type { Catalogue } from '../catalogue';

export const exporting: Catalogue['exporting'] = {
  title: 'Exportă',
  formats: {
    svg: ['Imagine', 'Arborele, turnurile sau stiva la un pas, în format de diapozitiv.'],
    slides: [
      'Diapozitive',
      'O pagină pentru fiecare mutare sau pas, de arătat ori de tipărit ca PDF.',
    ],
    exercise: ['Exercițiu', 'O pagină de întrebări de tipărit și o pagină cu rezolvarea.'],
    html: [
      'Player offline',
      'Un fișier cu depanatorul și această execuție. Nu are nevoie de rețea.',
    ],
    csv: [
      'Tabel de mutări',
      'Un rând pentru fiecare mutare, pentru Excel sau alt program de calcul.',
    ],
    trace: ['Execuție salvată', 'Toată execuția, de redeschis aici sau în linia de comandă.'],
    text: ['Text indentat', 'Apeluri, mutări și reveniri, ca la tablă.'],
    json: ['Arbore de apeluri (JSON)', 'Apeluri imbricate, ușor de citit dintr-un script.'],
    jsonl: ['Pași (JSON Lines)', 'Un pas pe fiecare linie.'],
    perfetto: ['Flame chart', 'Trace Event JSON, pentru Perfetto sau speedscope.'],
    dot: ['Graphviz', 'Arborele în limbajul DOT.'],
    mermaid: ['Mermaid', 'Arborele, pentru notițe Markdown.'],
    latex: ['LaTeX', 'Arborele, desenat cu pachetul forest.'],
  },
  format: 'Format',
  more: 'Altele',
  view: 'Vedere',
  per: 'Fiecare pagină arată',
  strides: { move: 'o mutare', step: 'un pas' },
  covers: 'Cuprinde',
  wholeRun: 'Toată execuția',
  levels: 'Niveluri',
  allLevels: 'toate',
  separator: 'Separator',
  separators: {
    comma: 'Virgulă',
    semicolon: 'Punct și virgulă',
    tab: 'Tab',
    pipe: 'Bară verticală',
  },
  abridged:
    'Arborele este prea mare pentru a fi arătat întreg, așa că o parte din el este restrânsă. Scrie un număr la Niveluri ca să vezi toate apelurile până la acel nivel.',
  preview: 'Previzualizare',
  previewHidden: 'Previzualizarea este ascunsă, fiindcă ar dezvălui răspunsurile la întrebări.',
  size: (size, exact) => `Mărime: ${exact ? '' : 'circa '}${size}`,
  runFirst:
    'Acest program nu a rulat încă, deci nu este nimic de exportat. Apasă mai întâi Rulează.',
  checkFirst:
    'Această listă nu a fost verificată, deci nu este nimic de exportat. Apasă mai întâi Verifică.',
  copy: 'Copiază',
  download: 'Descarcă',
  png: 'Descarcă drept PNG',
  progress: 'Se exportă',
  cancel: 'Renunță',
  failed: 'Browserul nu a putut crea acest fișier. Încearcă o parte mai mică a execuției.',
  open: 'Deschide un fișier',
  dropHere: 'Lasă fișierul aici ca să îl deschizi',
  opened: (name) => `S-a deschis ${name}.`,
  notOpened: (name, cause) => `${name} nu a fost deschis. ${cause}`,
};
