import type { Catalogue } from '../catalogue';
import { number, object, subject, topic } from './grammar';

export const diagnosis: Catalogue['diagnosis'] = {
  kinds: {
    detour: '처음 벗어난 이동',
    'wrong-disk': '처음 틀린 원판',
    illegal: '처음 규칙을 어긴 이동',
    runaway: '끝나지 않는 재귀',
  },
  standings: { faulty: '여기서 잘못됨', asked: '묻는 중', cleared: '제외됨' },
  isWrong: '결과가 틀렸어요',
  verdicts: {
    optimal: (moves) => `${number(moves)}번 이동하는 최단 풀이입니다.`,
    solved: (moves, fewest) =>
      `${number(fewest)}번이면 되는 것을 ${number(moves)}번 만에 풀었습니다.`,
    unfinished: (moves) => `${number(moves)}번 이동한 뒤에도 탑이 목표 기둥에 있지 않습니다.`,
  },
  detour: (move, route, disk, expected) =>
    `${number(move)}번째 이동은 ${route}이지만, 최단 풀이에서는 원판 ${disk}의 ${expected}입니다.`,
  pastTheEnd: (move, route) => `${number(move)}번째 이동(${route})은 퍼즐이 풀린 뒤에 나옵니다.`,
  wrongDisk: {
    'silent-base': (move, named, taken) =>
      `${number(move)}번째 이동은 원판 ${object(named)} 가리키지만 원판 ${subject(taken)} 아직 위에 있습니다. n = 1인 호출이 옮기지 않고 반환했기 때문입니다. 그래서 원판 ${subject(taken)} 대신 움직입니다.`,
    buried: (move, named, taken) =>
      `${number(move)}번째 이동은 원판 ${object(named)} 가리키지만 원판 ${subject(taken)} 아직 위에 있습니다. 앞선 이동이 치우지 않았기 때문입니다. 그래서 원판 ${subject(taken)} 대신 움직입니다.`,
    elsewhere: (move, named, taken) =>
      `${number(move)}번째 이동은 원판 ${object(named)} 가리키지만 원판 ${object(taken)} 집습니다. 원판 ${topic(named)} 그 기둥에 없습니다.`,
  },
  illegal: (move, route, rule) => `${number(move)}번째 이동(${route})은 규칙에 어긋납니다. ${rule}`,
  rules: {
    noSuchPeg: '없는 기둥을 가리킵니다.',
    emptyPeg: (peg) => `기둥 ${peg}에는 집을 원판이 없습니다.`,
    samePeg: (peg) => `원판은 기둥 ${peg}에서 다른 기둥으로 가야 합니다.`,
    largerOnSmaller: (disk, below) =>
      `원판 ${object(disk)} 더 작은 원판 ${below} 위에 놓을 수 없습니다.`,
  },
  runaway: (name, values) => `${subject(name)} 반환하는 기저 사례에 닿지 않습니다: ${values}.`,
  unjudged: (move, illegal) =>
    `${number(move)}번째 이동이 출력되지만, 탑은 규칙을 어긴 ${number(illegal)}번째 이동에서 멈췄습니다.`,
  stopped: (move) => `규칙을 어긴 ${number(move)}번째 이동에서 멈춤`,
  atLine: (call, line) => `${call}, ${line}행`,
  smallest: (disks) => `실패하는 가장 작은 n은 ${disks}`,
  whatIf: {
    title: '만약에…',
    base: '기저 사례',
    bases: {
      one: 'n = 1이면 이동',
      zero: 'n = 0이면 반환',
      silent: 'n = 1이면 반환',
      none: '없음',
    },
    first: '첫째 호출',
    second: '둘째 호출',
    place: '이동의 위치',
    places: { before: '두 호출 앞', between: '두 호출 사이', after: '두 호출 뒤' },
    custom: '직접 바꾼 변형',
  },
};
