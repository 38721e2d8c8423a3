import type { Catalogue } from '../catalogue';
import { moves, number } from './grammar';

export const diagnosis: Catalogue['diagnosis'] = {
  kinds: {
    detour: 'Prima abatere',
    'wrong-disk': 'Primul disc greșit',
    illegal: 'Prima mutare nepermisă',
    runaway: 'Recursivitate fără sfârșit',
  },
  standings: { faulty: 'aici apare greșeala', asked: 'în discuție', cleared: 'exclus' },
  isWrong: 'Rezultatul e greșit',
  verdicts: {
    optimal: (count) => `Cea mai scurtă soluție, din ${moves(count)}.`,
    solved: (count, fewest) => `Rezolvat din ${moves(count)}, deși minimul este ${number(fewest)}.`,
    unfinished: (count) => `După ${moves(count)} turnul nu este pe tija destinație.`,
  },
  detour: (move, route, disk, expected) =>
    `Mutarea ${number(move)} este ${route}; cea mai scurtă soluție mută discul ${disk} ${expected}.`,
  pastTheEnd: (move, route) =>
    `Mutarea ${number(move)} (${route}) vine după ce jocul este rezolvat.`,
  wrongDisk: {
    'silent-base': (move, named, taken) =>
      `Mutarea ${number(move)} numește discul ${named}, dar discul ${taken} este încă deasupra: apelul pentru n = 1 s-a încheiat fără să îl mute. Așa că se mută discul ${taken}.`,
    buried: (move, named, taken) =>
      `Mutarea ${number(move)} numește discul ${named}, dar discul ${taken} este încă deasupra: nicio mutare anterioară nu l-a dat la o parte. Așa că se mută discul ${taken}.`,
    elsewhere: (move, named, taken) =>
      `Mutarea ${number(move)} numește discul ${named}, dar ia discul ${taken}: discul ${named} nu este pe acea tijă.`,
  },
  illegal: (move, route, rule) => `Mutarea ${number(move)} (${route}) nu este permisă. ${rule}`,
  rules: {
    noSuchPeg: 'Numește o tijă care nu există.',
    emptyPeg: (peg) => `Pe tija ${peg} nu este niciun disc.`,
    samePeg: (peg) => `Un disc trebuie să plece de pe tija ${peg} pe alta.`,
    largerOnSmaller: (disk, below) =>
      `Discul ${disk} nu poate sta peste discul ${below}, care este mai mic.`,
  },
  runaway: (name, values) =>
    `${name} nu ajunge niciodată la un caz de bază care încheie apelul: ia valorile ${values}.`,
  unjudged: (move, illegal) =>
    `Mutarea ${number(move)} este afișată, dar turnurile s-au oprit la mutarea nepermisă ${number(illegal)}.`,
  stopped: (move) => `oprite la mutarea nepermisă ${number(move)}`,
  atLine: (call, line) => `${call}, linia ${line}`,
  smallest: (disks) => `Cel mai mic n la care greșește este ${disks}`,
  whatIf: {
    title: 'Ce-ar fi dacă…',
    base: 'Cazul de bază',
    bases: { one: 'n = 1 mută', zero: 'n = 0 revine', silent: 'n = 1 revine', none: 'niciunul' },
    first: 'Primul apel',
    second: 'Al doilea apel',
    place: 'Mutarea stă',
    places: { before: 'înaintea apelurilor', between: 'între apeluri', after: 'după apeluri' },
    custom: 'Varianta ta',
  },
};
