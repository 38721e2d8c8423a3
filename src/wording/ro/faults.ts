import type { FaultWording } from '../catalogue';

export const faults: FaultWording = {
  'null-pointer': () => 'A urmat un pointer nul, care nu indică nimic.',
  'out-of-bounds': ({ index, size }) => {
    const used = `A folosit ${index === undefined ? 'un indice' : `indicele ${index},`} aflat în afara limitelor`;
    if (size === undefined) return `${used}.`;
    if (size === 0) return `${used}: nu există niciun element.`;
    return `${used}: ${size === 1 ? 'singurul indice este 0' : `indicii sunt de la 0 la ${size - 1}`}.`;
  },
  overflow: () => 'A apărut o depășire: un rezultat nu încape în tipul său întreg cu semn.',
  'division-by-zero': () => 'A împărțit la zero.',
  'missing-return': () => 'O funcție care trebuie să întoarcă o valoare s-a încheiat fără return.',
  'array-size': ({ size }) =>
    `A creat un tablou a cărui lungime${size === undefined ? '' : `, ${size},`} nu este pozitivă.`,
  'empty-container': () => 'A cerut un element dintr-un container gol.',
  'unset-pointer': () => 'A urmat un pointer care nu are încă o valoare.',
  freed: () => 'A folosit sau a eliberat memorie deja eliberată cu delete sau free.',
  'bad-address': () => 'A folosit o adresă la care nu se află date ale sale.',
  'read-only': () => 'A scris într-un șir literal, care nu poate fi modificat.',
  'stack-overflow': () =>
    'Variabilele sale locale au nevoie de mai mult decât cei 16 MB ai stivei.',
  aborted: ({ detail }) =>
    detail ? `A fost întrerupt: ${detail}` : 'A fost întrerupt de abort sau de un assert eșuat.',
};
