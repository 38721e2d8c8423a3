import { numberWriter, type Count } from '../numbers';
import { quoter } from '../quote';

export const number = numberWriter('ko');
export const quote = quoter('“', '”');

/** How a word ends when read aloud, which decides the particle after it. */
type Sound = 'vowel' | 'rieul' | 'consonant';

const FIRST_SYLLABLE = 0xac00;
const FINALS_PER_VOWEL = 28;
const RIEUL_FINAL = 8;

function soundOfSyllable(syllable: string): Sound {
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS_PER_VOWEL;
  if (final === 0) return 'vowel';
  return final === RIEUL_FINAL ? 'rieul' : 'consonant';
}

/** The last syllable of a number read aloud: a digit, or the unit that its zeros stand for. */
function lastSyllableOfNumber(digits: string): string {
  const zeros = /[1-9](0*)$/.exec(digits)?.[1]?.length ?? 0;
  if (zeros === 0) return '영일이삼사오육칠팔구'.charAt(Number(digits.at(-1)));
  return zeros < 4
    ? '십백천'.charAt(zeros - 1)
    : '만억조경해'.charAt(Math.min(4, (zeros >> 2) - 1));
}

function soundOf(text: string): Sound {
  // Brackets, quotes and thousands separators are not read.
  const word = text.replace(/[^\p{L}\p{N}]+$/u, '').replace(/(\d),(?=\d{3})/g, '$1');
  const digits = /\d+$/.exec(word)?.[0];
  if (digits) return soundOfSyllable(lastSyllableOfNumber(digits));
  if (/[가-힣]$/.test(word)) return soundOfSyllable(word.slice(-1));
  // A lone letter is read by its name (R is 알); a longer word by its English sound.
  if (/(le?|(?<![a-z])r)$/i.test(word)) return 'rieul';
  return /(m|n|ng)$/i.test(word) ? 'consonant' : 'vowel';
}

function particle(afterConsonant: string, afterVowel: string): (word: string | Count) => string {
  return (word) => `${word}${soundOf(String(word)) === 'vowel' ? afterVowel : afterConsonant}`;
}

/** Each gives the word with its particle: 을/를, 이/가, 은/는, 과/와. */
export const object = particle('을', '를');
export const subject = particle('이', '가');
export const topic = particle('은', '는');
export const along = particle('과', '와');

/** 으로/로, where ㄹ behaves as a vowel. */
export function toward(word: string | Count): string {
  return `${word}${soundOf(String(word)) === 'consonant' ? '으로' : '로'}`;
}
