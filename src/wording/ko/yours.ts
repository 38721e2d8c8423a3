import { MAX_MEMORY_MB, MAX_OUTPUT, MAX_SECONDS, MAX_STEPS } from '../../trace/limits';
import type { Catalogue } from '../catalogue';
import { faults } from './faults';
import { number, subject, toward } from './grammar';

const KEPT = '거기까지의 추적은 남아 있습니다.';

export const yours: Catalogue['yours'] = {
  program: '프로그램',
  list: '출력된 이동',
  language: '언어',
  examples: '예제',
  exampleNames: {
    hanoi: '하노이의 탑',
    factorial: '팩토리얼',
    fibonacci: '피보나치',
    'fibonacci-memo': '피보나치 (메모이제이션)',
    'binary-search': '이진 탐색',
    'merge-sort': '병합 정렬',
    'fast-power': '빠른 거듭제곱',
    permutations: '순열',
    quicksort: '퀵 정렬',
    maximum: '반으로 나눠 최댓값 찾기',
    'flood-fill': '플러드 필',
    queens: 'N-퀸',
    'search-tree': '탐색 트리 삽입',
    'reverse-list': '연결 리스트 뒤집기',
    koch: '코흐 곡선',
    references: '참조 매개변수',
  },
  editor: '내 프로그램',
  editorKeys: 'Ctrl + Enter로 실행합니다. Escape 다음 Tab을 누르면 편집기에서 나갑니다.',
  editorLeaving: 'Escape 다음 Tab을 누르면 편집기에서 나갑니다.',
  listEditor: '프로그램이 출력한 내용',
  listHint:
    '하노이 프로그램의 출력을 언어와 문구에 상관없이 붙여 넣거나, 파일을 이 페이지에 끌어 놓으세요.',
  input: '표준 입력',
  run: '실행',
  check: '검사',
  stop: '중지',
  edit: '편집',
  editThis: '이 프로그램 편집',
  backToTrace: '추적으로 돌아가기',
  mine: {
    title: '내 프로그램',
    hint: '고치거나 연 프로그램은 모두 여기에, 이 브라우저에만 보관됩니다.',
    untitled: '이름 없음',
    lines: (lines) => `${number(lines)}줄`,
    fresh: '새 프로그램',
    name: '이름',
    rename: (name) => `${name} 이름 바꾸기`,
    download: (name) => `${name} 내려받기`,
    delete: (name) => `${name} 삭제`,
    deleted: (name) => `${name} 프로그램을 삭제했습니다.`,
    undo: '되돌리기',
  },
  runNotKept: '브라우저가 마지막 실행을 보관하지 못했습니다. 다시 실행하거나 열어서 이어 가세요.',
  otherRun: '저장된 단계와 중단점이 이 실행에 맞지 않아 처음부터 보여 줍니다.',
  notStored:
    '브라우저가 이 프로그램을 저장하지 못했습니다. 다른 곳에 복사하거나 내 프로그램에서 자리를 비우세요.',
  fromLink: '링크에 담겨 온 프로그램입니다. 실행을 누르기 전에는 아무것도 실행되지 않습니다.',
  loading: (language) => `${language} 시작 중…`,
  downloading: (language, received, total) =>
    `${language} 내려받는 중: ${total} MB 중 ${received} MB`,
  running: (steps) => `실행 중: ${number(steps)}단계`,
  foreign: (language) => `${language} 코드로 보이며, Impera는 이 언어를 실행할 수 없습니다.`,
  ifHanoi:
    '하노이의 탑을 푸는 프로그램이라면 직접 실행하세요. Impera가 그 이동을 검사할 수 있습니다.',
  rewrite:
    '재귀를 한 단계씩 따라가려면 그 함수를 Python, JavaScript, C, C++ 또는 Java로 옮겨 쓰세요. 예제에서 시작해도 됩니다.',
  looksLike: (language) => `${language} 코드로 보입니다.`,
  choose: (language) => `${toward(language)} 바꾸기`,
  command: {
    title: '내 컴퓨터에서 실행하기',
    how: (language) =>
      `${language} 프로그램은 이 페이지가 아니라 내 컴퓨터에서 실행됩니다. 파일을 내려받고 그 폴더에서 다음 명령을 실행하세요.`,
    copy: '명령 복사',
    needs: 'impera 명령과 JDK 17 이상이 필요합니다. 프로그램은 내 권한으로 실행됩니다.',
  },
  looksLikeProgram: '프로그램의 출력이 아니라 프로그램으로 보입니다.',
  looksLikeList: '프로그램이 아니라 프로그램의 출력으로 보입니다.',
  moveTo: (box) => `“${box}” 칸으로 옮기기`,
  checkPrinted: '출력 검사하기',
  matchIt: (language) => `${language}의 “만약에”에서 맞춰 보기`,
  switchTo: (language) => `${toward(language)} 실행`,
  lookalikes: { quotes: '둥근 따옴표', dashes: '긴 줄표', spaces: '줄 바꿈 없는 공백' },
  pasted: (lookalikes) =>
    `코드에 ${subject(lookalikes)} 있습니다. 웹 페이지에서 붙여 넣으면 흔히 생깁니다.`,
  repair: '고치기',
  goThere: '그곳으로',
  repeated: '반복',
  call: {
    label: '호출',
    optional: '선택 사항',
    hint: '프로그램이 끝난 뒤 마지막 줄로 실행됩니다.',
    inPlaceOfMain: 'main 대신 실행됩니다.',
    fill: (call) => `${call} 채우기`,
    replace: (names) => `${names.join(', ')} 자리에 값을 넣으세요.`,
    failed: (detail) => `호출에 잘못이 있습니다. ${detail}`,
    notReached: '프로그램이 호출보다 먼저 종료되어 호출이 실행되지 않았습니다.',
    ranNothing: '이 호출은 프로그램의 함수를 하나도 실행하지 않았습니다.',
  },
  standardError: '표준 오류',
  noCalls: '아무것도 호출되지 않았습니다. 프로그램이 자기 함수를 하나도 실행하지 않았습니다.',
  onlyEntry: (name) => `${name}만 실행되었고, 프로그램의 다른 함수는 호출되지 않았습니다.`,
  noInput: '프로그램이 입력을 읽지만 표준 입력 칸이 비어 있습니다.',
  exception: (line, detail) => `프로그램이 ${line}행에서 난 예외로 끝났습니다. ${detail}`,
  fault: (line, what) => `프로그램이 ${line}행에서 멈췄습니다. ${what}`,
  faults,
  depths: {
    reached: (depth) => `재귀가 깊이 ${number(depth)}에 이르러 중단했습니다. ${KEPT}`,
    python: (depth) =>
      `재귀가 깊이 ${number(depth)}에 이르러 Python의 재귀 한도에서 중단했습니다. 이 한도는 sys.setrecursionlimit으로 바꾸기 전에는 1,000입니다. ${KEPT}`,
    deepest: (depth) =>
      `재귀가 Impera가 따라가는 최대 깊이인 ${number(depth)}에 이르러 중단했습니다. ${KEPT}`,
    outOfStack: (depth) =>
      `깊이 ${number(depth)}에서 브라우저(또는 Node)의 스택이 바닥나 중단했습니다. 언어의 한도는 아닙니다. ${KEPT}`,
  },
  endings: {
    finished: () => '실행 전체를 기록했습니다. 한 단계씩 따라가 보세요.',
    'step-limit': () =>
      `${number(MAX_STEPS)}단계 뒤에 중단했습니다. 무한 반복일 수 있습니다. ${KEPT}`,
    'output-limit': () => `${number(MAX_OUTPUT)}자 넘게 출력하여 중단했습니다. ${KEPT}`,
    'time-limit': () => `${MAX_SECONDS}초가 지나 중단했습니다. ${KEPT}`,
    'memory-limit': () => `메모리가 ${MAX_MEMORY_MB} MB 넘게 필요하여 중단했습니다. ${KEPT}`,
    'size-limit': () =>
      `추적이 Impera가 저장하고 다시 열 수 있는 최대 크기에 이르러 중단했습니다. ${KEPT}`,
    stopped: () => `프로그램을 중지했습니다. ${KEPT}`,
    crashed: (detail) => `프로그램을 실행하다 엔진이 멈췄습니다. ${KEPT} ${detail}`,
  },
  reading: {
    title: '글을 읽은 방식',
    summary: (disks, from, to, ignored) =>
      `원판 ${disks}개를 ${from}에서 ${toward(to)} 옮기는 것으로 읽었고, ${number(ignored)}줄은 무시했습니다.`,
    correct: '확인 또는 수정',
    shape: '이동 한 줄의 모양',
    ignored: '무시한 줄',
    automatic: '읽은 대로',
    template: '이동 형식',
    templateHint: '예: 원판 {disk}: {from}에서 {to}로',
    noVerdict: '아직 판정이 없습니다. 무엇이 필요한지는 진단에서 확인하세요.',
    choices: '가능한 해석',
    example: (line, from, to) => `“${line}” 줄은 ${from}에서 ${toward(to)} 가는 이동입니다.`,
    moves: (count) => `이동 ${number(count)}번`,
    apply: '다시 읽기',
    reconstructed:
      '올바른 목록입니다. 코드, 스택, 트리는 이 목록을 출력하는 풀이로 재구성한 것입니다.',
    reconstructedTag: '재구성',
  },
};
