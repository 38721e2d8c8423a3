import type { ReportWording } from '../reports';

export const report: ReportWording = {
  heads: { file: '파일', verdict: '결과', recursed: '재귀', finding: '진단' },
  verdicts: { right: '맞음', wrong: '틀림', unknown: '모름' },
  yes: '예',
  no: '아니요',
  nothingFound: '발견된 문제가 없습니다.',
  noRecursion: '재귀 호출이 없었습니다.',
  notRun: '진단하지 못했습니다.',
  topLevel: '최상위 코드',
  place: (frameAndLine, step) => `위치: ${frameAndLine}, 단계 ${step}`,
  uncalled: '프로그램에 호출되지 않은 함수가 있습니다.',
  tryCall: (call) => `--call "${call}" 옵션을 써 보세요.`,
  giveInput: '입력은 --input이나 파이프로 주세요.',
  callLine: (line, call) => `${line}행은 파일에 있는 행이 아니라 ${call} 호출입니다.`,
  badReference: (file, cause) => `모범 답안(“${file}”)을 쓸 수 없습니다. ${cause}`,
  notRepeated:
    '이 저장된 추적의 호출과 입력으로는 모범 답안을 끝까지 실행하지 못했습니다. --call과 --input으로 지정하세요.',
  twoGames: '최상위 코드가 호출보다 먼저 이동을 출력해서 하노이 규칙은 검사하지 않았습니다.',
  otherMoves: '이동이 모범 답안과 다릅니다.',
  onlyMoves: '내장 풀이와 이동 목록은 원반과 기둥이 같은 최단 풀이와만 비교할 수 있습니다.',
};
