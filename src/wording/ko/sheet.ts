import type { SheetWording } from '../sheets';

export const sheet: SheetWording = {
  name: '이름:',
  input: '입력:',
  afterOthers: '이 호출은 프로그램의 앞선 호출들 다음에 이루어집니다.',
  globals: '호출이 시작될 때의 전역 변수:',
  draw: (call = '프로그램') => `${call}의 호출 트리를 그리세요.`,
  drawLevels: (levels, call = '프로그램') =>
    `${call}의 호출 트리를 위에서 ${levels}개 층까지만 그리세요.`,
  withResults: '호출마다 인수를 쓰고, 결과가 있으면 함께 쓰세요.',
  withArguments: '호출마다 인수를 쓰세요.',
  withoutHelpers: '재귀에 참여하지 않는 호출은 빼세요.',
  roughWork: '풀이 공간',
  abridged: (levels) =>
    `트리는 위의 ${levels}개 층만 남기고 줄였습니다. 노드 아래의 호출 수는 그 호출과 그 아래의 모든 호출을 함수 구분 없이 센 것입니다.`,
  repeated: (sign) => `${sign} 표시는 앞에서 이미 한 호출입니다.`,
  printed:
    '따옴표 안은 출력입니다. 왼쪽은 하위 호출 전에, 아래는 그 사이에, 오른쪽은 그 뒤에 출력됩니다.',
  noTree: '이 쪽에는 트리의 첫 층밖에 실을 수 없어 트리는 묻지 않습니다.',
  refusals: {
    unfinished: '호출이 반환되지 않고 물어볼 출력도 없어 낼 문제가 없습니다.',
    noCalls: '이 실행에는 호출이 없어 낼 문제가 없습니다.',
    noRecursion: '여기에는 자기 자신을 호출하는 함수가 없어 낼 문제가 없습니다.',
  },
};
