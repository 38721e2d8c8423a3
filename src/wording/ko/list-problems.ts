import type { ProblemWording } from '../catalogue';
import { number, object } from './grammar';

const DOUBTS = { disks: '원판 수', start: '출발 기둥', target: '목표 기둥' };

export const listProblems = {
  'list-no-moves': () =>
    '이 텍스트에서 하노이 탑의 이동을 찾지 못했습니다. “A -> C”처럼 이동마다 두 기둥이 나오는 프로그램 출력을 넣으세요.',
  'list-too-long': ({ limit }) =>
    `이동이 Impera가 읽을 수 있는 ${number(limit)}번을 넘습니다. 원판 수를 줄여 프로그램을 실행하세요.`,
  'list-ambiguous': ({ doubts }) =>
    `이동만으로는 ${object(doubts.map((doubt) => DOUBTS[doubt]).join(', '))} 알 수 없고, 이에 따라 판정이 달라집니다. 빠진 값을 지정하세요.`,
} satisfies Partial<ProblemWording>;
