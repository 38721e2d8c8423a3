import type { ProblemWording } from '../catalogue';
import { number } from './grammar';

const DAMAGES = {
  syntax: 'it is not valid JSON',
  shape: 'a field is missing or has a wrong value',
  run: 'one of its runs cannot be read',
  stop: 'a stop does not fit its run',
};

const LIMITS = {
  stops: (limit: string) => `A lesson holds at most ${limit} stops.`,
  title: (limit: string) => `A title holds at most ${limit} characters.`,
  note: (limit: string) => `A note holds at most ${limit} characters.`,
  megabytes: (limit: string) => `A lesson takes at most ${limit} MB. Use shorter runs.`,
  steps: (limit: string) => `A lesson takes runs of at most ${limit} steps. Use a smaller input.`,
};

export const lessonProblems = {
  'lesson-too-large': ({ what, limit }) => LIMITS[what](number(limit)),
  'lesson-damaged': ({ cause, place }) =>
    `The lesson is damaged: ${DAMAGES[cause]}${place && ` (${place})`}.`,
  'lesson-newer': ({ version, known }) =>
    `The lesson was saved by a newer Impera, in version ${version} of the format; this one reads version ${known}. Update Impera.`,
  'lesson-missing': () => 'This browser does not have that lesson. Open its file.',
  'lesson-needs-app': () => 'The offline player opens no lesson files. Use Impera itself.',
  'lesson-empty': () => 'The lesson has no stops yet. Add one first.',
  'animation-too-long': ({ limit }) =>
    `This would take more than ${number(limit)} frames. Cover a smaller call or a range of steps, or enter a small number in Levels.`,
  'animation-backwards': ({ from, to }) => `Step ${number(from)} comes after step ${number(to)}.`,
} satisfies Partial<ProblemWording>;
