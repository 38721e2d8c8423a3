import { MAX_PROGRAM_DEPTH } from '../../trace/limits';
import type { ProblemWording } from '../catalogue';
import { exporting } from './exporting';
import { number, object, quote, topic } from './grammar';

const DAMAGES = {
  syntax: '올바른 JSON이 아닙니다',
  shape: '항목이 없거나 값이 잘못되었습니다',
  reference: '호출이 파일에 없는 것을 가리킵니다',
  value: '값이나 쓰기가 객체와 맞지 않습니다',
  cycle: '호출이 자기 자신이나 뒤의 호출을 포함합니다',
  depth: `호출의 깊이가 ${object(number(MAX_PROGRAM_DEPTH))} 넘습니다`,
  body: '호출의 시작이나 끝이 올바르지 않습니다',
  shared: '프로그램의 호출 하나가 두 번 쓰였습니다',
  unused: '실행에 속하지 않는 호출이 있습니다',
  step: '프로그램의 소스와 맞지 않는 단계가 있습니다',
  bulk: '단계, 출력 또는 값이 Impera가 기록할 수 있는 양보다 많습니다',
  totals: '합계가 단계와 맞지 않습니다',
  setup: '원판, 기둥, 변형이 서로 맞지 않습니다',
  solver: '단계가 원판, 기둥, 변형과 맞지 않습니다',
};

/** What is measured, and the counter that follows its number. */
const UNITS = {
  bytes: ['크기가', '바이트'],
  rows: ['행이', '개'],
  edges: ['간선이', '개'],
  characters: ['길이가', '자'],
  levels: ['깊이가', '층'],
  points: ['종이 길이가', '포인트'],
  nodes: ['노드가', '개'],
  pages: ['분량이', '쪽'],
} as const;

export const fileProblems = {
  'call-not-entered': ({ step, entered }) =>
    `단계 ${topic(number(step))} 호출에 들어가는 단계가 아닙니다. 이 단계가 속한 호출은 단계 ${number(entered)}에서 시작하므로 --call ${object(entered)} 쓰세요.`,
  'levels-unreadable': ({ text }) =>
    `${text === '' ? '층 수가 비어 있습니다' : `${topic(quote(text))} 층 수가 아닙니다`}. 1 이상의 정수를 쓰세요.`,
  'nothing-to-ask': ({ sentence }) => sentence,
  'view-needs-moves': () =>
    '이 프로그램의 출력은 하노이 이동 목록이 아니어서 탑과 이동 표가 없습니다. 다른 보기나 형식을 고르세요.',
  'view-needs-data': () =>
    '이 실행에는 그릴 데이터가 없습니다. 리스트, 격자, 표, 연결된 노드를 다루는 재귀도, 그림을 그리는 거북이도 없습니다. 다른 보기를 고르세요.',
  'view-needs-recursion': () =>
    '비용 보기에는 함수가 자신을 호출하는 프로그램이 필요합니다. 다른 보기를 고르세요.',
  'whole-run-only': ({ format }) =>
    `${format} 형식은 항상 실행 전체를 담습니다. --call과 --levels를 빼거나, 일부만 필요하면 json으로 내보내세요.`,
  'export-too-large': ({ format, count, limit, unit, levels }, place) => {
    const [measured, counter] = UNITS[unit];
    const excess = `${measured} ${number(count)}${counter}인데 한도는 ${number(limit)}${counter}입니다`;
    if (place === 'app') {
      const fewer = levels ? `${quote(exporting.levels)} 칸에 ${object(levels)} 입력하거나, ` : '';
      return `이대로 내보내면 ${excess}. ${fewer}더 작은 호출로 들어간 뒤 ${quote(exporting.covers)}에서 그 호출을 고르세요.`;
    }
    const fewer = levels ? `--levels ${object(levels)} 쓰거나 ` : '';
    return `${format} 형식으로는 ${excess}. ${fewer}--call로 더 작은 호출을 내보내세요.`;
  },
  'file-unreadable': ({ name }) =>
    `${object(quote(name))} 읽을 수 없습니다. 파일이 맞는지, 열 권한이 있는지 확인하세요.`,
  'file-too-large': ({ bytes, limit }) =>
    `파일 크기가 ${number(Math.ceil(bytes / 1e6))}MB인데 Impera는 ${number(limit / 1e6)}MB까지만 엽니다. 더 짧은 실행을 쓰세요.`,
  'trace-empty': () => '파일이 비어 있습니다. 다시 저장하세요.',
  'trace-truncated': () => '파일이 중간에 잘렸습니다. 다시 복사하거나 내려받거나 저장하세요.',
  'trace-foreign': (_, place) =>
    `이 파일은 저장된 실행 기록이 아닙니다. ${place === 'app' ? quote(exporting.formats.trace[0]) : 'trace'} 형식으로 저장한 .impera.json 파일을 여세요.`,
  'trace-newer': ({ version, known }) =>
    `이 실행 기록은 더 새로운 Impera가 형식 버전 ${version}에 맞춰 저장했지만 이 Impera는 버전 ${object(known)} 읽습니다. Impera를 업데이트하세요.`,
  'trace-damaged': ({ cause, place }) =>
    `저장된 실행 기록이 손상되었습니다: ${DAMAGES[cause]}${place && `(${place})`}. 원래 실행에서 다시 저장하세요.`,
} satisfies Partial<ProblemWording>;
