import type { Doubt, Warning } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { number, object, quote, subject, toward } from './grammar';

const DOUBTS = {
  disks: '원판 수',
  start: '출발 기둥',
  target: '목표 기둥',
  wording: '이동을 적은 형식',
};

export const listProblems = {
  'list-no-moves': () =>
    '이 텍스트에서 하노이 탑의 이동을 찾지 못했습니다. “A -> C”처럼 이동마다 두 기둥이 나오는 프로그램 출력을 넣으세요.',
  'list-is-code': () =>
    '이 텍스트는 소스 코드로 보입니다. 프로그램의 출력을 넣거나, “impera trace” 또는 내 코드에서 프로그램을 실행하세요.',
  'list-is-trace': () =>
    '이 텍스트는 이동 목록이 아니라 저장된 실행 기록입니다. 첫 중괄호 앞과 마지막 중괄호 뒤의 내용을 지우고 파일로 여세요.',
  'list-too-long': ({ limit }) =>
    `이동이 Impera가 읽을 수 있는 ${number(limit)}번을 넘습니다. 원판 수를 줄여 프로그램을 실행하세요.`,
  'list-ambiguous': ({ doubts }) =>
    `이동만으로는 ${object(doubts.map((doubt) => DOUBTS[doubt]).join(', '))} 알 수 없고, 이에 따라 판정이 달라집니다. 어느 쪽이 맞는지 정해 주세요.`,
  'list-not-worded': ({ template }) =>
    `텍스트에 ${quote(template)} 형식과 맞는 부분이 없습니다. 이동 하나를 복사한 뒤 기둥 자리에 {from}, {to}를 적으세요.`,
  'wording-field': ({ field }) =>
    `이동 형식에는 ${quote(`{${field}}`)} 항목이 없습니다. {from}, {to}, {disk}, {spare}, {number}만 쓸 수 있습니다.`,
  'wording-incomplete': () =>
    '이동 형식에는 “{from} -> {to}”처럼 {to}가 있어야 하고, {from} 또는 {disk}도 있어야 합니다.',
  'wording-too-long': ({ characters, gaps }) =>
    `이동 형식은 ${number(characters)}자까지 쓸 수 있고, “…”는 이동 하나에 ${gaps}번까지 쓸 수 있습니다.`,
} satisfies Partial<ProblemWording>;

export const listReport = {
  task: (disks: number, from: string, to: string) =>
    `원판 ${number(disks)}개, ${from}에서 ${toward(to)}.`,
  shape: (shape: string) => `이동을 읽은 형식: “${shape}”.`,
  ignored: (count: number, line: number, text: string) =>
    `${number(count)}줄을 무시했습니다. 처음은 ${number(line)}행입니다: ${quote(text)}.`,
  guessed: (doubts: readonly Doubt[]) =>
    `이동만으로는 ${object(doubts.map((doubt) => DOUBTS[doubt]).join(', '))} 알 수 없어 추측했습니다.`,
  warning(warning: Warning): string {
    switch (warning.code) {
      case 'target-first':
        return `도착 기둥이 출발 기둥보다 먼저 나오는 것으로 읽었습니다. ${quote(warning.text)} 줄은 ${warning.from}에서 ${toward(warning.to)} 가는 이동으로 보았습니다. 반대 뜻이라면 기둥이 뒤바뀐 것이므로 이 판정은 맞지 않습니다.`;
      case 'peg-passed-over':
        return `한 줄에 기둥이 세 개 나옵니다. ${quote(warning.text)} 줄은 ${warning.from}에서 ${toward(warning.to)} 가는 이동으로 보았습니다. 다른 이동을 뜻한다면 이 판정은 맞지 않습니다.`;
      case 'constant-number':
        return `숫자 ${subject(number(warning.value))} 이동마다 똑같아서 원판 번호는 검사하지 않았습니다. 원판 번호를 뜻한다면 잘못된 값입니다.`;
      case 'other-number':
        return '이동에 나오는 숫자가 가장 작은 것부터 센 원판 번호와 맞지 않아 원판 번호는 검사하지 않았습니다.';
    }
  },
  atLine: (line: number, finding: string) => `${number(line)}행: ${finding}`,
  cut: '실행이 끝나기 전에 중단되었습니다.',
};
