import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode';

const KOREAN = '원반 1을 왼쪽에서 오른쪽으로 옮깁니다\r\n'.repeat(3);
const ROMANIAN = 'Mută discul 1 de pe tija stângă pe tija dreaptă şi aşteaptă\r\n'.repeat(3);

test.each([
  ['nothing', '', 'utf-8', false],
  ['UTF-8 with a mark', KOREAN, 'utf-8', true],
  ['UTF-8 with one accent', 'A -> B # mută', 'utf-8', false],
  ['UTF-8 whose first accent is late', `${'A -> B\n'.repeat(50_000)}탑`, 'utf-8', false],
  ...[0, 1, 2].map((shift) => [
    `long UTF-8, shifted by ${shift}`,
    'x'.repeat(shift) + '탑'.repeat(70_000),
    'utf-8',
    false,
  ]),
  [
    'UTF-8 whose first accent the detector sees in part',
    `${'x'.repeat(199_999)}탑`,
    'utf-8',
    false,
  ],
  ['a terminal’s colours', '\x1b[31mA -> B\x1b[0m\n', 'utf-8', false],
  ['what only looks like HZ', 'x = ~{a: 1}; y = "~}"', 'utf-8', false],
  ['UTF-16, little end first', KOREAN, 'utf-16le', true],
  ['UTF-16, big end first', ROMANIAN, 'utf-16be', true],
  ['Korean Windows', KOREAN, 'cp949', false],
  ['Romanian Windows', ROMANIAN, 'cp1250', false],
  ['a long list from Korean Windows', KOREAN.repeat(5_000), 'cp949', false],
  ['a long list from Romanian Windows', ROMANIAN.repeat(5_000), 'cp1250', false],
  ['one move from Korean Windows', 'A에서 C로\r\n', 'cp949', false],
  ['one accent from Romanian Windows', 'Mută A C\r\n', 'cp1250', false],
  ['a program with two Korean words', '# 재귀\ndef f(n):\n    print("결과", n)\n', 'cp949', false],
  ['Western Windows', 'Déplacer le disque 1 de A à C\r\n', 'cp1252', false],
])('%s is read as it was written', (_, text, encoding, addBOM) => {
  expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

test.each(['utf-8', 'utf-16le', 'cp949'])('a long file in %s loses no letter', (encoding) => {
  // The lines differ in length, so the file is divided in the middle of letters too.
  const text = Array.from(
    { length: 20_000 },
    (_, disk) => `원반 ${disk}을 왼쪽 기둥으로 옮깁니다\n`,
  ).join('');
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});
