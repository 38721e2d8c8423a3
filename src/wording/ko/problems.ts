import type { ProblemWording } from '../catalogue';
import { fileProblems } from './file-problems';
import { withFullStop } from '../quote';
import { number, object, quote, topic, toward } from './grammar';
import { lessonProblems } from './lesson-problems';
import { listProblems } from './list-problems';

export const problems: ProblemWording = {
  ...fileProblems,
  ...lessonProblems,
  ...listProblems,
  'disks-unreadable': ({ text, cause, max }) => {
    const typed = topic(quote(text));
    const causes = {
      empty: '원판 수가 비어 있습니다',
      negative: `${typed} 음수입니다`,
      fraction: `${typed} 정수가 아닙니다`,
      text: `${typed} 숫자가 아닙니다`,
      'too-many': `${typed} ${max}개보다 많습니다`,
    };
    return `${causes[cause]}. 0부터 ${max}까지의 정수를 쓰세요.`;
  },
  'disks-for-mistake': ({ disks, max }) =>
    `실수가 있는 변형은 이동을 하나씩 재현하므로 원판은 ${disks}개가 아니라 0개부터 ${max}개까지만 됩니다.`,
  'pegs-count': ({ text }) =>
    `${topic(quote(text))} 기둥 이름 세 개가 아닙니다. A,B,C처럼 쉼표나 공백으로 구분해 세 개를 쓰세요.`,
  'peg-name': ({ name, max }) =>
    `${name === '' ? '기둥 이름이 비어 있습니다' : `${topic(quote(name))} 기둥 이름으로 쓸 수 없습니다`}. 쉼표 없이 한 줄에 1자부터 ${max}자까지 쓰세요.`,
  'pegs-duplicate': ({ name }) =>
    `두 기둥의 이름이 ${toward(quote(name))} 같습니다. 서로 다른 이름 세 개를 쓰세요.`,
  'pegs-equal': ({ name, pegs }) =>
    `출발 기둥과 목표 기둥이 ${toward(quote(name))} 같습니다. ${pegs.join(', ')} 중 서로 다른 둘을 고르세요.`,
  'order-unreadable': ({ key, text }) =>
    `${topic(quote(text))} “${key}”의 값이 아닙니다. from,aux,to처럼 from, to, aux를 한 번씩 쓰세요.`,
  'two-peg-fixed': ({ key }) =>
    `two-peg 변형은 항상 기둥 1, 2, 3에서 hanoi(n, from, to)를 쓰므로 ${object(quote(key))} 받지 않습니다.`,
  'unknown-choice': ({ key, text, choices }) =>
    `${topic(quote(text))} “${key}”의 값이 아닙니다. ${choices.join(', ')} 중 하나를 쓰세요.`,
  'number-unreadable': ({ text, unit, last }) => {
    const name = unit === 'step' ? '단계' : '이동';
    if (last === 0n) return `이 실행에는 ${topic(name)} 없습니다.`;
    const cause =
      text === '' ? `${name} 번호가 비어 있습니다` : `${name} ${topic(quote(text))} 없습니다`;
    return `${cause}. 1부터 ${number(last)}까지의 정수를 쓰세요.`;
  },
  'template-field': ({ field }) =>
    `${topic(quote(`{${field}}`))} 이동의 항목이 아닙니다. {move}, {disk}, {from}, {to} 중에서 쓰세요.`,
  'condition-unreadable': ({ text }) =>
    `${topic(quote(text))} 비교식이 아닙니다. n = 3처럼 변수, 연산자(= != < <= > >=), 값을 쓰세요.`,
  'condition-name': ({ name, names }) =>
    `이 행에 인자나 변수 ${topic(quote(name))} 없습니다.${names.length > 0 ? ` ${names.join(', ')} 중 하나를 쓰세요.` : ''}`,
  'condition-not-number': ({ text }) => `${quote(text)}에는 비교할 숫자가 필요합니다.`,
  'condition-operator': ({ text, meant }) =>
    `${quote(text)} 연산자는 없습니다. ${meant} 연산자를 쓰세요.`,
  'condition-stray': ({ text, stray }) => `${quote(text)} 끝의 ${quote(stray)} 부분을 지우세요.`,
  'condition-value': ({ name, value, values }) =>
    `여기서 ${topic(quote(name))} ${quote(value)}일 때가 없습니다.${values.length > 0 ? ` ${values.map(quote).join(', ')} 중 하나를 쓰세요.` : ''}`,
  'condition-not-ordered': ({ name }) =>
    `${topic(quote(name))} 숫자가 아닙니다. = 또는 != 연산자로 비교하세요.`,
  'condition-contradicts': ({ text }) =>
    `${topic(quote(text))} 동시에 성립할 수 없습니다. 그중 하나에서 멈추려면 “or”로 이으세요.`,
  'condition-too-long': ({ limit }) => `조건은 ${number(limit)}자까지 쓸 수 있습니다.`,
  'link-key': ({ key, keys }) =>
    `${topic(quote(key))} 링크의 키가 아닙니다. ${keys.join(', ')} 중에서 쓰세요.`,
  'link-value': ({ key, text }) =>
    `${topic(quote(text))} 이 실행의 “${key}” 값으로 맞지 않습니다. 그 키를 빼면 새로 시작합니다.`,
  'link-count': ({ key, text, max }) =>
    `${topic(quote(text))} “${key}”의 값이 아닙니다. 1부터 ${number(max)}까지의 정수를 쓰세요.`,
  'link-program': () => '담긴 프로그램이 잘렸거나 바뀌었습니다. 링크 전체를 다시 받으세요.',
  'link-trace': () =>
    '이 추적은 “impera trace --open”이 실행 중일 때만 열 수 있습니다. 그 명령을 다시 실행하세요.',
  'call-syntax': ({ message, byCompiler }) =>
    `호출에 ${byCompiler ? '컴파일' : '구문'} 오류가 있습니다: ${withFullStop(message)}`,
  'syntax-error': ({ line, column, message, byCompiler }) =>
    `${line}행 ${column}열에 ${byCompiler ? '컴파일' : '구문'} 오류가 있습니다: ${withFullStop(message)}`,
  'link-error': ({ name, line }) =>
    `${line ? `${line}행` : '프로그램'}에서 쓰는 ${topic(quote(name))} 선언만 있고 정의가 없거나, 여기서 쓸 수 없습니다.`,
  'no-jdk': ({ found }) =>
    `Java에는 JDK 17 이상이 필요한데 ${found ? `찾은 버전은 ${found}입니다` : '찾지 못했습니다'}. adoptium.net 등에서 설치하세요.`,
  untraceable: ({ line, feature, name }) =>
    `${line}행의 ${topic({ async: '비동기 코드', generator: '제너레이터', threads: '스레드', namespace: 'TypeScript 네임스페이스', module: `${quote(name ?? '')} 모듈` }[feature])} 여기서 추적할 수 없습니다. 그 부분을 일반 함수로 쓰세요.`,
  'engine-not-started': ({ detail }) =>
    `언어 엔진을 시작하지 못했습니다. 연결을 확인하고 다시 실행하세요. ${detail}`,
  'program-too-long': ({ limit }) =>
    `프로그램이 ${number(limit)}자보다 깁니다. 재귀가 있는 부분만 남기세요.`,
  'step-and-move': () => '단계와 이동 중 하나만 지정하세요.',
};
