import type { Catalogue } from '../catalogue';
import { number, topic } from './grammar';

export const data: Catalogue['views']['data'] = {
  variable: '그릴 변수',
  automatic: '자동',
  form: '그림 형태',
  forms: {
    cells: '칸',
    bars: '막대',
    ladder: '단계별',
    grid: '격자',
    linked: '연결',
    graph: '그래프',
    boxes: '상자',
  },
  key: { read: '읽음', written: '씀', returned: '호출 완료' },
  ahead: '재귀가 받게 될 모습',
  outermost: '맨 처음 호출의 값',
  parameterOf: (name) => `${name}의 매개변수`,
  noValue: (name) => `${topic(name)} 이 단계에서 값이 없습니다`,
  unusedItems: (items, from, rest) =>
    `항목 ${number(items)}개, 인덱스 ${from}부터는 ${rest ? `모두 ${rest}` : '사용하지 않음'}`,
  unusedCells: (rows, columns, rest) =>
    `${rows} × ${columns} 중 사용한 부분${rest ? `, 나머지는 모두 ${rest}` : ''}`,
  hitCount: (hits) => `지금까지 ${number(hits)}번 재사용`,
  firstNodes: (nodes) => `처음 노드 ${number(nodes)}개만 그립니다.`,
  empty: '비어 있음',
  part: '호출이 다루는 부분',
  read: '읽음',
  written: '씀',
  hits: '메모에서 찾음',
  removed: '치움',
  nodes: (nodes) => `노드 ${number(nodes)}개`,
  links: '연결',
  strokes: (done, all) => `거북이가 선 ${number(all)}개 중 ${number(done)}개를 그렸습니다`,
  ownStrokes: (lines) => `선택한 호출이 그린 선은 ${number(lines)}개입니다`,
};

export const cost: Catalogue['views']['cost'] = {
  level: '층',
  calls: '호출',
  size: '크기',
  total: '합계',
  work: { steps: '단계', read: '읽은 원소', written: '쓴 원소', both: '쓰기 + 읽기' },
  observed: (parameter, isSummed) =>
    `이 실행에서 관찰한 식이며, n은 ${parameter ? `인수 “${parameter}”` : '원소의 개수'}입니다. ${isSummed ? '모든 입력이 이렇게 동작할 때 합이 성립합니다.' : '호출 자체의 일 f(n)이 어떻게 늘어나는지는 이 실행으로 알 수 없습니다.'}`,
  distinct: (calls, distinct) =>
    `호출 ${number(calls)}개 중 인수가 서로 다른 것은 ${number(distinct)}개입니다.`,
  sampled: (stride) => `${number(stride)}층마다 하나씩 표시하며, 합계는 모든 층을 셉니다.`,
  measures: {
    steps:
      '호출의 단계에는 보조 함수의 단계가 포함됩니다. 라이브러리 함수 안의 일은 세지 않습니다.',
    items: '호출과 보조 함수가 다룬 리스트와 문자열의 원소입니다. 읽기는 인덱스로 한 것만 셉니다.',
  },
};
