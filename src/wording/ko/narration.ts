import type { Catalogue, NamedGoal } from '../catalogue';
import { number, object, subject, topic, toward, quote } from './grammar';

const RESUME_POINTS = {
  first: '첫 번째 호출부터 이어 갑니다',
  move: '자신의 원판 이동부터 이어 갑니다',
  second: '두 번째 호출부터 이어 갑니다',
  end: '이어 가지만 남은 일이 없습니다',
};

/** A goal without its verb, which each sentence inflects. */
function route({ n, from, to, aux }: NamedGoal): string {
  return `${object(aux)} 이용해 원판 ${n}개를 ${from}에서 ${toward(to)}`;
}

export const narration: Catalogue['narration'] = {
  goal: (task) => `${route(task)} 옮기기`,
  moveLine: ({ disk, from, to }) => `원판 ${object(disk)} ${from}에서 ${toward(to)} 옮깁니다`,
  nothingToMove: '원판이 0개이므로 옮길 것이 없습니다.',
  start: (task) =>
    `목표: ${route(task)} 옮기되, 한 번에 하나씩 옮기고 큰 원판을 작은 원판 위에 놓지 않습니다.`,
  enter: (call, task) => `${subject(call)} 자신의 프레임을 받아, ${route(task)} 옮깁니다.`,
  notBase: (n, base) =>
    `n은 ${subject(base)} 아니라 ${n}이므로 기저 사례가 아니며, 일을 세 부분으로 나눕니다.`,
  baseMoves: 'n이 1이므로 기저 사례입니다. 원판 하나는 다른 호출 없이 옮길 수 있습니다.',
  baseEmpty: 'n이 0이므로 기저 사례이며, 옮길 것이 없습니다.',
  baseSilent: 'n이 1이므로 이 호출은 원판을 옮기지 않고 반환합니다.',
  guardHolds: (n) => `n은 ${toward(n)} 1보다 크므로, 더 작은 원판들을 위한 호출이 필요합니다.`,
  guardFails: 'n이 1이므로 더 작은 원판이 없어 호출을 건너뜁니다.',
  invoke: {
    first: (call, { n, from, to }, disk) =>
      `원판 ${object(disk)} 꺼내기 위해 ${subject(call)} 원판 ${n}개를 ${from}에서 ${toward(to)} 옮길 것입니다.`,
    second: (call, { n, from, to }, disk) =>
      `원판 ${disk} 위에 다시 쌓기 위해 ${subject(call)} 원판 ${n}개를 ${from}에서 ${toward(to)} 옮길 것입니다.`,
    plain: (call) => `이 프레임은 이제 ${object(call)} 호출하고 기다립니다.`,
  },
  move: (move, { n, from, to }) =>
    `${number(move)}번째 이동: 원판 ${subject(n)} ${from}에서 ${toward(to)} 갑니다.`,
  moveMisnamed: (move, { n, from, to }, taken) =>
    `${number(move)}번째 이동은 원판 ${object(n)} 가리키지만, ${from}에서 ${toward(to)} 가는 것은 원판 ${taken}입니다.`,
  moveFreed: (move, { n, from, to, aux }) =>
    `${number(move)}번째 이동: 더 작은 원판이 모두 ${aux}에 있으므로 원판 ${subject(n)} ${from}에서 ${toward(to)} 갑니다.`,
  resume: (call, caller, point) =>
    `${subject(call)} 반환하므로 ${topic(caller)} ${RESUME_POINTS[point]}.`,
  solved: ({ n, to }, moves) =>
    `맨 처음 호출이 반환합니다. ${number(moves)}번 이동하여 원판 ${n}개가 ${to}에 놓였습니다.`,
  ended: (call) => `${subject(call)} 반환하고 실행이 끝납니다.`,
  block: (call, { n, from, to }) =>
    `${subject(call)} 원판 ${n}개를 ${from}에서 ${toward(to)} 옮긴다고 믿습니다. 아래의 더 큰 원판은 결코 방해가 되지 않습니다.`,
  blockUntrusted: (call, moves) =>
    `${subject(call)} 한 덩어리로 실행되어 ${number(moves)}번 이동합니다.`,
  program: {
    start: '프로그램이 시작합니다.',
    end: '프로그램이 끝까지 실행되었습니다.',
    enter: (call, depth) => `${subject(call)} 깊이 ${depth}에서 자신의 프레임을 받습니다.`,
    returned: (call, result, caller, line) =>
      `${subject(call)} ${result === undefined ? '' : `${object(result)} `}반환하고, ${subject(caller ?? '최상위 코드')} ${line}행에서 이어 갑니다.`,
    left: (call, result) =>
      `${subject(call)} ${result === undefined ? '' : `${object(result)} `}반환합니다.`,
    resumed: (call, depth) =>
      `${subject(call)} 깊이 ${depth}에서 마지막 yield 다음부터 이어 갑니다.`,
    yielded: (call, result, line) =>
      `${subject(call)} ${result === undefined ? '' : `${object(result)} `}yield하고 멈추므로 ${line}행이 이어집니다.`,
    cached: (call) => `${subject(call)} 캐시에 있으므로 본문은 실행되지 않습니다.`,
    remembered: (call, result) =>
      `${subject(call)} 기억해 둔 ${object(result === undefined ? '결과' : `결과 ${result}`)} 돌려줍니다.`,
    gave: (result) => `호출의 결과는 ${result}이며, 실행이 끝났습니다.`,
    threw: (call, error, line) =>
      `${subject(call)} ${line ? `${line}행에서 난 ` : ''}예외로 끝납니다: ${error}`,
    ran: (line) => `${line}행이 실행됩니다.`,
    calling: (line, call) => `${line}행이 이제 ${object(call)} 호출합니다.`,
    printed: (line, text) => `${line}행이 ${object(quote(text))} 출력합니다.`,
    printedBreak: (line) => `${line}행이 줄바꿈을 출력합니다.`,
    printedSpace: (line) => `${line}행이 공백만 출력합니다.`,
    becomes: (name, value) => `${subject(name)} ${toward(value)}`,
    unset: (name) => `${subject(name)} 아직 값이 없는 변수로`,
    changed: (line, changes) => `${line}행에서 ${changes} 바뀝니다.`,
    tested: (test, holds, values) =>
      `${values.length > 0 ? `${values.join(', ')}일 때 ` : ''}조건 ${topic(`“${test}”`)} ${holds ? '참' : '거짓'}입니다.`,
    read: (line, items) => `${line}행이 ${object(items)} 읽습니다.`,
    next: (line) => `다음은 ${line}행입니다.`,
    turtle: {
      draws: (line) => `${line}행이 그림을 바꿉니다.`,
      moves: (line) => `${line}행이 거북이의 위치와 방향을 정합니다.`,
    },
  },
};
