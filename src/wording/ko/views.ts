import type { Catalogue } from '../catalogue';
import { asPowerOfTwo } from '../numbers';
import { number } from './grammar';
import { cost, data } from './pictures';

/** Predict may keep one back. */
const total = (count?: bigint): string => (count === undefined ? '?' : number(count));

export const views: Catalogue['views'] = {
  names: {
    code: '코드',
    stack: '호출 스택',
    tree: '재귀 트리',
    towers: '탑',
    output: '출력',
    diagnosis: '진단',
    counting: '횟수 세기',
    data: '데이터',
    cost: '비용',
  },
  tabs: {
    code: '코드',
    stack: '스택',
    tree: '트리',
    towers: '탑',
    output: '출력',
    diagnosis: '진단',
    counting: '횟수',
    data: '데이터',
    cost: '비용',
  },
  divider: {
    label: (views) => `크기: ${views}`,
    hint: '끌어서 크기를 바꿉니다. 두 번 클릭하거나 Enter를 누르면 되돌아갑니다.',
  },
  states: { running: '실행 중', waiting: '대기 중', finished: '완료', future: '예정' },
  code: {
    language: '코드 언어',
    pseudocode: '의사 코드',
    program: '프로그램 내용',
    wholeProgram: '프로그램 전체 보기',
    copy: '프로그램 복사',
    resumes: (frames) =>
      frames === 1 ? '여기서 재개' : `프레임 ${number(frames)}개가 여기서 재개`,
  },
  stack: {
    depth: (frames) => `프레임 ${number(frames)}개`,
    parts: { first: '첫째 호출', move: '이동', second: '둘째 호출', base: '기저 사례' },
    globals: '전역 변수',
    shared: (tag) => `${tag} 표시가 붙은 것은 모두 같은 객체 하나입니다.`,
    isOf: (name, call) => `${call}의 ${name}`,
    isGlobal: (name) => `전역 변수 ${name}`,
    unset: '? = 아직 값 없음',
    unused: (items, rest) => `… 이어지는 항목 ${number(items)}개${rest ? `는 모두 ${rest}` : ''}`,
    runningAt: (line) => `${line}행 실행 중`,
    resumesAt: (line) => `${line}행에서 재개`,
    more: (frames) => `프레임 ${number(frames)}개 더`,
  },
  tree: {
    litPath: '밝은 경로 = 호출 스택',
    size: (calls) => `호출 ${asPowerOfTwo(calls) ?? number(calls)}개`,
    moreCalls: (calls) => `호출 ${number(calls)}개 더`,
    helpers: '재귀가 아닌 호출 보기',
    printedBefore: (text) => `하위 호출 전에 ${text} 출력`,
    printedAfter: (text) => `하위 호출 뒤에 ${text} 출력`,
    whole: '실행 전체 보기',
    overview: (calls, depth) =>
      `실행 전체: ${calls}, 깊이 ${number(depth)}. 클릭하면 그 호출로 이동합니다.`,
    zoomIn: '확대',
    zoomOut: '축소',
    fit: '트리 전체 맞춤',
    follow: '실행 중인 호출 따라가기',
    remembered: '기억된 결과',
    resumed: '제너레이터 재개',
    yielded: '내보낸 값',
  },
  data,
  cost,
  towers: { peg: (name, disks) => `기둥 ${name}: ${disks.join(', ') || '비어 있음'}` },
  output: {
    hidden: '앞선 출력은 끝날 때까지 숨겨집니다.',
    total: (moves) => `모두 ${number(moves)}번 이동`,
    totalLines: (lines) => `모두 ${number(lines)}줄`,
    lines: '지금까지 출력된 줄',
    none: '아직 출력이 없습니다',
  },
  stepOf: (step, steps) => `단계 ${number(step)} / ${total(steps)}`,
  moveOf: (move, moves) => `이동 ${number(move)} / ${total(moves)}`,
};
