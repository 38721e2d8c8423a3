import type { Catalogue } from '../catalogue';
import { number, object, subject, topic, toward } from './grammar';

export const predict: Catalogue['predict'] = {
  title: '문제',
  progress: (question, questions) => `문제 ${question} / ${questions}`,
  ask: {
    first: (call) => `${subject(call)} 이제 첫째 호출을 합니다. 어떤 호출일까요?`,
    second: (call) => `${subject(call)} 이제 둘째 호출을 합니다. 어떤 호출일까요?`,
    move: (call) => `${call}의 차례입니다. 다음 이동은 무엇일까요?`,
    resume: (call) => `${subject(call)} 이제 반환합니다. 어느 프레임이 몇 행에서 이어 갈까요?`,
  },
  resumesAt: (call, line) => `${call}의 ${line}행`,
  allEnds: '없음: 실행 전체가 끝남',
  right: '맞습니다.',
  wrong: '아쉽습니다.',
  theAnswer: '정답:',
  because: {
    call: ({ from, to, aux }) =>
      `이 프레임의 값으로 그 줄을 읽어 보세요. from은 ${from}, to는 ${to}, 보조 기둥은 ${aux}입니다.`,
    move: ({ n, from, to }) =>
      `프레임은 자기 원판(${n})만 자기 from(${from})에서 to(${to})로 옮깁니다.`,
    resume: () => '반환하면 바로 아래 프레임으로 돌아가, 그 호출 다음부터 이어 갑니다.',
  },
  confusions: {
    'same-roles': () =>
      '그것은 기둥을 그대로 넘긴 것입니다. 코드는 다른 순서로 넘기므로 역할이 바뀝니다.',
    'other-call': () =>
      '그것은 다른 쪽 재귀 호출의 인자입니다. 두 줄 중 어느 것이 다음인지 보세요.',
    'same-n': () => '기둥은 맞지만 호출은 n − 1을 받습니다. n이 그대로면 문제가 작아지지 않습니다.',
    'names-not-roles': ({ from, to }) =>
      `그것은 맨 처음 호출의 경로입니다. 이름은 그대로지만 역할은 바뀌어, 여기서 from은 ${from}, to는 ${to}입니다.`,
    'to-spare': ({ aux }) =>
      `${topic(aux)} 이 프레임의 보조 기둥으로, 작은 원판을 잠시 두는 곳일 뿐입니다.`,
    smallest: ({ n }) => `원판 1은 n = 1인 호출이 옮깁니다. 이 프레임에서 n은 ${n}입니다.`,
    backwards: ({ from, to }) => `역할이 뒤바뀌었습니다. from은 ${from}, to는 ${to}입니다.`,
    'all-ends': () =>
      '기저 사례에서도 반환은 자기 호출만 끝냅니다. 아래 프레임들은 아직 기다리고 있습니다.',
    outermost: () =>
      '맨 처음 프레임은 더 기다려야 합니다. 반환은 자신을 호출한 프레임으로 한 칸만 돌아갑니다.',
    restarts: () => '호출한 쪽은 처음부터 다시 하지 않습니다. 프레임이 어디까지 왔는지 기억합니다.',
    repeats: () => '그 호출은 방금 끝났습니다. 호출한 쪽은 그다음부터 이어 갑니다.',
  },
  goOn: '계속',
  score: (right, questions) => `점수: ${questions}문제 중 ${right}문제 정답.`,
  again: '새 문제',
  stop: '예측 끝내기',
};

export const puzzle: Catalogue['puzzle'] = {
  task: (disks, to) =>
    `원판 ${disks}개를 ${toward(to)} 옮기세요. 원판을 끌거나, 기둥 둘을 차례로 누르거나, 기둥의 키를 누르세요.`,
  holding: (disk) => `원판 ${object(disk)} 들었습니다. 놓을 곳을 고르세요.`,
  take: (peg) => `${peg}에서 집기`,
  put: (peg) => `${peg}에 놓기`,
  target: '목표',
  count: (moves, fewest) => `${number(moves)}번 이동 · 최소 ${number(fewest)}번`,
  undo: '실행 취소',
  redo: '다시 실행',
  restart: '처음부터',
  hint: '힌트',
  hintDirect: ({ disk, from, to }) =>
    `제자리에 없는 가장 큰 원판 ${disk}의 길이 열렸습니다. ${from}에서 ${toward(to)} 옮기세요.`,
  hintToward: ({ disk, from, to }, goal) =>
    `원판 ${object(disk)} ${from}에서 ${toward(to)} 옮기세요. 원판 ${subject(goal.n)} ${goal.from}에서 ${toward(goal.to)} 가려면 더 작은 원판이 모두 먼저 ${goal.aux}에 모여야 합니다.`,
  remaining: (moves) => `${number(moves)}번 남았습니다.`,
  perfect: (moves) => `${number(moves)}번 만에 풀었습니다. 이보다 적게는 풀 수 없습니다.`,
};
