import type { ProblemWording } from '../catalogue';
import { counted, frames, number } from './grammar';

const DAMAGES = {
  syntax: 'nu este JSON valid',
  shape: 'un câmp lipsește sau are o valoare greșită',
  run: 'una dintre execuții nu poate fi citită',
  stop: 'o oprire nu se potrivește cu execuția ei',
};

const LIMITS = {
  stops: (limit: number) => `O lecție are cel mult ${counted(limit, 'oprire', 'opriri')}.`,
  title: (limit: number) => `Un titlu are cel mult ${counted(limit, 'caracter', 'caractere')}.`,
  note: (limit: number) => `O notă are cel mult ${counted(limit, 'caracter', 'caractere')}.`,
  megabytes: (limit: number) =>
    `O lecție ocupă cel mult ${limit} MB. Folosește execuții mai scurte.`,
  steps: (limit: number) =>
    `O lecție primește execuții de cel mult ${counted(limit, 'pas', 'pași')}. Folosește date mai mici.`,
};

export const lessonProblems = {
  'lesson-too-large': ({ what, limit }) => LIMITS[what](limit),
  'lesson-damaged': ({ cause, place }) =>
    `Lecția este deteriorată: ${DAMAGES[cause]}${place && ` (${place})`}.`,
  'lesson-newer': ({ version, known }) =>
    `Lecția a fost salvată de un Impera mai nou, în versiunea ${version} a formatului; acesta citește versiunea ${known}. Actualizează Impera.`,
  'lesson-missing': () => 'Acest browser nu are lecția aceea. Deschide fișierul ei.',
  'lesson-needs-app': () =>
    'Playerul offline nu deschide fișiere de lecție. Folosește aplicația Impera.',
  'lesson-empty': () => 'Lecția nu are încă opriri. Adaugă mai întâi una.',
  'animation-too-long': ({ limit }) =>
    `Ar fi nevoie de peste ${frames(limit)}. Alege un apel mai mic sau un interval de pași, ori scrie un număr mic la Niveluri.`,
  'animation-backwards': ({ from, to }) => `Pasul ${number(from)} vine după pasul ${number(to)}.`,
} satisfies Partial<ProblemWording>;
