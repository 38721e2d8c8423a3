import type { Catalogue } from '../catalogue';
import { disks, moves, number } from './grammar';

export const predict: Catalogue['predict'] = {
  title: 'Întrebare',
  progress: (question, questions) => `Întrebarea ${question} din ${questions}`,
  ask: {
    first: (call) => `${call} urmează să facă primul apel. Care este acela?`,
    second: (call) => `${call} urmează să facă al doilea apel. Care este acela?`,
    move: (call) => `Este rândul lui ${call}. Ce mutare urmează?`,
    resume: (call) => `${call} urmează să se încheie. Ce cadru reia și de la ce linie?`,
  },
  resumesAt: (call, line) => `${call} de la linia ${line}`,
  allEnds: 'Niciunul: se termină toată execuția',
  right: 'Corect.',
  wrong: 'Nu chiar.',
  theAnswer: 'Răspunsul:',
  because: {
    call: ({ from, to, aux }) =>
      `Citește linia cu valorile acestui cadru: from este ${from}, to este ${to}, iar tija de manevră este ${aux}.`,
    move: ({ n, from, to }) =>
      `Un cadru mută doar propriul disc, aici ${n}, de pe from (${from}) pe to (${to}).`,
    resume: () => 'Se revine în cadrul aflat imediat dedesubt, care continuă după apelul făcut.',
  },
  confusions: {
    'same-roles': () =>
      'Așa tijele ar rămâne neschimbate. Linia le transmite în altă ordine, deci își schimbă rolurile.',
    'other-call': () =>
      'Acestea sunt argumentele celuilalt apel recursiv. Verifică ce linie urmează.',
    'same-n': () =>
      'Tijele sunt corecte, dar apelul primește n − 1. Cu același n problema nu s-ar micșora niciodată.',
    'names-not-roles': ({ from, to }) =>
      `Acesta este drumul apelului inițial. Numele rămân, rolurile se schimbă: aici from este ${from}, iar to este ${to}.`,
    'to-spare': ({ aux }) =>
      `${aux} este tija de manevră a acestui cadru și doar găzduiește discurile mai mici.`,
    smallest: ({ n }) => `Discul 1 este mutat de apelurile cu n = 1. În acest cadru n este ${n}.`,
    backwards: ({ from, to }) =>
      `Așa rolurile sunt inversate: from este ${from}, iar to este ${to}.`,
    'all-ends': () =>
      'Chiar și în cazul de bază, se încheie doar apelul curent. Cadrele de dedesubt încă așteaptă.',
    outermost: () =>
      'Cadrul inițial mai are de așteptat. Se revine cu un singur cadru, la apelant.',
    restarts: () => 'Apelantul nu o ia de la capăt. Cadrul lui ține minte unde a ajuns.',
    repeats: () => 'Acela este apelul care tocmai s-a încheiat. Apelantul continuă după el.',
  },
  goOn: 'Mai departe',
  score: (right, questions) => `Scorul tău: ${right} din ${questions}.`,
  again: 'Alte întrebări',
  stop: 'Oprește întrebările',
};

export const puzzle: Catalogue['puzzle'] = {
  task: (count, to) =>
    `Mută ${disks(count)} pe ${to}. Trage un disc, atinge două tije sau apasă tastele lor.`,
  holding: (disk) => `Discul ${disk} este ridicat. Alege unde îl pui.`,
  take: (peg) => `Ia de pe ${peg}`,
  put: (peg) => `Pune pe ${peg}`,
  target: 'destinație',
  count: (count, fewest) => `${moves(count)} · minimum ${number(fewest)}`,
  undo: 'Anulează',
  redo: 'Refă',
  restart: 'De la capăt',
  hint: 'Indiciu',
  hintDirect: ({ disk, from, to }) =>
    `Discul ${disk} este cel mai mare care nu e la locul lui și are cale liberă: mută-l de pe ${from} pe ${to}.`,
  hintToward: ({ disk, from, to }, goal) =>
    `Mută discul ${disk} de pe ${from} pe ${to}. Discul ${goal.n} trebuie să treacă de pe ${goal.from} pe ${goal.to}, deci toate cele mai mici se strâng întâi pe ${goal.aux}.`,
  remaining: (count) => `Încă ${moves(count)}.`,
  perfect: (count) => `Rezolvat din ${moves(count)}. Nu se poate din mai puține.`,
};
