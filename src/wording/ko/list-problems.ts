import type { Doubt } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { number, object, quote, toward } from './grammar';

const DOUBTS = { disks: '원판 수', start: '출발 기둥', target: '목표 기둥' };

export const listProblems = {
  'list-no-moves': () =>
    '이 텍스트에서 하노이 탑의 이동을 찾지 못했습니다. “A -> C”처럼 이동마다 두 기둥이 나오는 프로그램 출력을 넣으세요.',
  'list-too-long': ({ limit }) =>
    `이동이 Impera가 읽을 수 있는 ${number(limit)}번을 넘습니다. 원판 수를 줄여 프로그램을 실행하세요.`,
  'list-ambiguous': ({ doubts }) =>
    `이동만으로는 ${object(doubts.map((doubt) => DOUBTS[doubt]).join(', '))} 알 수 없고, 이에 따라 판정이 달라집니다. 빠진 값을 지정하세요.`,
} satisfies Partial<ProblemWording>;

export const listReport = {
  task: (disks: number, from: string, to: string) =>
    `원판 ${number(disks)}개, ${from}에서 ${toward(to)}.`,
  shape: (shape: string) => `이동을 읽은 형식: “${shape}”.`,
  ignored: (count: number, line: number, text: string) =>
    `${number(count)}줄을 무시했습니다. 처음은 ${number(line)}행입니다: ${quote(text)}.`,
  guessed: (doubts: readonly Doubt[]) =>
    `이동만으로는 ${object(doubts.map((doubt) => DOUBTS[doubt]).join(', '))} 알 수 없어 추측했습니다.`,
  atLine: (line: number, finding: string) => `${number(line)}행: ${finding}`,
  cut: '실행이 끝나기 전에 중단되었습니다.',
};
