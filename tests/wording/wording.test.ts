import { expect, test } from 'vitest';
import { VARIANTS } from '../../src/hanoi/variant';
import { narrate, sceneOf } from '../../src/subjects/scene';
import { USUAL_VIEW } from '../../src/subjects/view-state';
import { pickLanguage } from '../../src/wording';
import { CATALOGUES, readerOf } from '../support/catalogues';
import { object, subject, toward } from '../../src/wording/ko/grammar';
import { disks } from '../../src/wording/ro/grammar';
import { range, runOf } from '../support/runs';

const sentenceAt = (run, step, language) =>
  narrate(sceneOf({ run, view: { ...USUAL_VIEW, step } }, readerOf(CATALOGUES[language])));

test('Romanian puts “de” before a noun from 20 on, except after 01 to 19', () => {
  expect(
    [0, 1, 2, 19, 20, 100, 101, 119, 120, 2n ** 64n - 1n, 2n ** 63n - 1n, 2n ** 62n + 20n].map(
      disks,
    ),
  ).toEqual([
    '0 discuri',
    '1 disc',
    '2 discuri',
    '19 discuri',
    '20 de discuri',
    '100 de discuri',
    '101 discuri',
    '119 discuri',
    '120 de discuri',
    '18.446.744.073.709.551.615 discuri',
    '9.223.372.036.854.775.807 discuri',
    '4.611.686.018.427.387.924 de discuri',
  ]);
});

test('Korean particles follow the sound of numbers, letters and Hangul', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 0].map(object).join(' ')).toBe(
    '1을 2를 3을 4를 5를 6을 7을 8을 9를 10을 20을 0을',
  );
  expect(['A', 'L', 'M', 'N', 'R', 1, 2, 3, '왼쪽', '서울', '가운데'].map(toward).join(' ')).toBe(
    'A로 L로 M으로 N으로 R로 1로 2로 3으로 왼쪽으로 서울로 가운데로',
  );
  expect(
    ['hanoi(2, A, B, C)', 'hanoi(2, 1, 3)', '1,000', '1,000,000,000,000'].map(subject),
  ).toEqual(['hanoi(2, A, B, C)가', 'hanoi(2, 1, 3)이', '1,000이', '1,000,000,000,000가']);
});

test('the language is the first of the browser’s that we have', () => {
  expect([['ro-MD'], ['fr', 'KO-kr', 'en'], ['kok'], []].map(pickLanguage)).toEqual([
    'ro',
    'ko',
    'en',
    'en',
  ]);
});

test('narration gives a step’s real values', () => {
  const run = runOf(3);
  const at = (step, language = 'en') => sentenceAt(run, step, language);
  expect(at(3n)).toBe('To free disk 3, hanoi(2, A, B, C) will move 2 disks from A to B.');
  expect(at(17n)).toBe(
    'hanoi(2, A, B, C) returns, so hanoi(3, A, C, B) resumes with its own move.',
  );
  expect(at(18n)).toBe('Move 4: with every smaller disk on B, disk 3 goes from A to C.');
  expect(at(9n, 'ro')).toBe('Mutarea 1: discul 1 trece de pe A pe C.');
  expect(at(9n, 'ko')).toBe('1번째 이동: 원판 1이 A에서 C로 갑니다.');
});

test.each(Object.keys(CATALOGUES))(
  'every step of every variant has a sentence in %s',
  (language) => {
    for (const variant of Object.keys(VARIANTS)) {
      const run = runOf(3, { variant });
      for (const step of range(run.trace.root.totals.steps).slice(0, 70)) {
        const sentence = sentenceAt(run, step, language);
        expect(sentence).toMatch(/\.$/);
        // Romanian takes commas below, not cedillas.
        expect(sentence).not.toMatch(/undefined|NaN|\[object|[şţ]/);
      }
    }
  },
);

test.each(Object.keys(VARIANTS))(
  'in %s, the disk that is said to go is the one that goes',
  (variant) => {
    const run = runOf(4, { variant });
    const { moves } = run.subject;
    const made = range(moves.count).filter((move) => move < (moves.diagnosis.illegal?.move ?? 99));
    const said = made.map((move) =>
      sentenceAt(run, moves.stepOf(move), 'en').match(/takes disk (\d)|disk (\d) goes/),
    );
    const gone = made.map((move) => moves.towersAfter(move)[moves.at(move).to].at(-1));
    expect(said.map((match, at) => (match ? Number(match[1] ?? match[2]) : gone[at]))).toEqual(
      gone,
    );
  },
);
