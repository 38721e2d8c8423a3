import type { Catalogue } from '../catalogue';
import { asPowerOfTwo } from '../numbers';
import { calls, counted, frames, moves, number } from './grammar';
import { cost, data } from './pictures';

/** Predict may keep one back. */
const total = (count?: bigint): string => (count === undefined ? '?' : number(count));

export const views: Catalogue['views'] = {
  names: {
    code: 'Cod',
    stack: 'Stiva de apeluri',
    tree: 'Arborele apelurilor',
    towers: 'Turnuri',
    output: 'Ieșire',
    diagnosis: 'Diagnostic',
    counting: 'Numărare',
    data: 'Date',
    cost: 'Cost',
  },
  tabs: {
    code: 'Cod',
    stack: 'Stivă',
    tree: 'Arbore',
    towers: 'Turnuri',
    output: 'Ieșire',
    diagnosis: 'Diagnostic',
    counting: 'Sume',
    data: 'Date',
    cost: 'Cost',
  },
  divider: {
    label: (views) => `Mărime: ${views}`,
    hint: 'Trage pentru a redimensiona. Dublu clic sau Enter îl pune la loc.',
  },
  states: { running: 'rulează', waiting: 'așteaptă', finished: 'încheiat', future: 'urmează' },
  code: {
    language: 'Limbajul codului',
    pseudocode: 'Pseudocod',
    program: 'Textul programului',
    wholeProgram: 'Arată tot programul',
    copy: 'Copiază programul',
    resumes: (count) => (count === 1 ? 'reia de aici' : `${frames(count)} reiau de aici`),
  },
  stack: {
    depth: frames,
    parts: { first: 'apelul 1', move: 'mutarea', second: 'apelul 2', base: 'caz de bază' },
    globals: 'Variabile globale',
    shared: (tag) => `Tot ce este marcat cu ${tag} este unul și același obiect.`,
    isOf: (name, call) => `este ${name} din ${call}`,
    isGlobal: (name) => `este variabila globală ${name}`,
    unset: '? = încă fără valoare',
    unused: (items, rest) =>
      `… și încă ${counted(items, 'element', 'elemente')}${rest ? `, fiecare ${rest}` : ''}`,
    runningAt: (line) => `rulează linia ${line}`,
    resumesAt: (line) => `reia de la linia ${line}`,
    more: (count) => `încă ${frames(count)}`,
  },
  tree: {
    litPath: 'drumul aprins = stiva',
    size: (count) => {
      const power = asPowerOfTwo(count);
      return power ? `${power} apeluri` : calls(count);
    },
    moreCalls: (count) => `încă ${calls(count)}`,
    helpers: 'Arată apelurile care nu sunt recursive',
    printedBefore: (text) => `a afișat ${text} înaintea apelurilor sale`,
    printedAfter: (text) => `a afișat ${text} după apelurile sale`,
    whole: 'Arată toată execuția',
    overview: (calls, depth) =>
      `Toată execuția: ${calls}, adâncime ${number(depth)}. Un clic duce la un apel.`,
    zoomIn: 'Mărește',
    zoomOut: 'Micșorează',
    fit: 'Încadrează arborele',
    follow: 'Urmărește apelul curent',
    remembered: 'memorat',
    resumed: 'generator reluat',
    yielded: 'a produs',
  },
  data,
  cost,
  towers: { peg: (name, disks) => `Tija ${name}: ${disks.join(', ') || 'goală'}` },
  output: {
    hidden: 'Ce s-a afișat înainte rămâne ascuns până la sfârșit.',
    total: (count) => `${moves(count)} în total`,
    totalLines: (lines) => `${counted(lines, 'linie', 'linii')} în total`,
    lines: 'Liniile afișate până acum',
    none: 'Nimic afișat încă',
  },
  stepOf: (step, steps) => `pasul ${number(step)} din ${total(steps)}`,
  moveOf: (move, count) => `mutarea ${number(move)} din ${total(count)}`,
};
