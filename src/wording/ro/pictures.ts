import type { Catalogue } from '../catalogue';
import { calls, counted, number } from './grammar';

export const data: Catalogue['views']['data'] = {
  variable: 'Variabila desenată',
  automatic: 'Automat',
  form: 'Forma desenului',
  forms: {
    cells: 'Celule',
    bars: 'Bare',
    ladder: 'Trepte',
    grid: 'Matrice',
    linked: 'Înlănțuit',
    graph: 'Graf',
    boxes: 'Casete',
  },
  key: { read: 'citit', written: 'scris', returned: 'apel încheiat' },
  ahead: 'așa cum va ajunge la recursie',
  outermost: 'din apelul inițial',
  parameterOf: (name) => `parametru al funcției ${name}`,
  noValue: (name) => `${name} nu are valoare la acest pas`,
  unusedItems: (items, from, rest) =>
    `${counted(items, 'element', 'elemente')}, ${rest ? `toate ${rest}` : 'nefolosite'} de la indicele ${from}`,
  unusedCells: (rows, columns, rest) =>
    `partea folosită din ${rows} × ${columns}${rest ? `; în rest, numai ${rest}` : ''}`,
  hitCount: (hits) => `${counted(hits, 'refolosire', 'refolosiri')} până acum`,
  firstNodes: (nodes) => `Sunt desenate doar primele ${counted(nodes, 'nod', 'noduri')}.`,
  empty: 'gol',
  part: 'Apelul lucrează pe',
  read: 'Citit',
  written: 'Scris',
  hits: 'Găsit în tabel',
  removed: 'Scos',
  nodes: (nodes) => counted(nodes, 'nod', 'noduri'),
  links: 'Legături',
  strokes: (done, all) => `Țestoasa a trasat ${number(done)} din ${counted(all, 'linie', 'linii')}`,
  ownStrokes: (lines) => `Apelul selectat a trasat ${number(lines)}`,
};

export const cost: Catalogue['views']['cost'] = {
  level: 'Nivel',
  calls: 'Apeluri',
  size: 'Mărime',
  total: 'Total',
  work: { steps: 'Pași', read: 'Citiri', written: 'Scrieri', both: 'Scrieri + citiri' },
  observed: (parameter, isSummed) =>
    `Observat în această execuție, unde n este ${parameter ? `argumentul „${parameter}”` : 'numărul de elemente'}. ${isSummed ? 'Suma este valabilă dacă orice intrare se comportă la fel.' : 'Execuția nu arată cum crește lucrul propriu al unui apel, f(n).'}`,
  distinct: (count, distinct) => `${calls(count)}; distincte după argumente: ${number(distinct)}.`,
  sampled: (stride) => `Este listat un nivel din ${number(stride)}; totalul le cuprinde pe toate.`,
  measures: {
    steps:
      'Pașii unui apel îi includ pe cei ai funcțiilor ajutătoare. Lucrul din funcțiile de bibliotecă nu este numărat.',
    items:
      'Elemente din liste și șiruri, pentru un apel și funcțiile lui ajutătoare. Se numără doar citirile prin indice.',
  },
};
