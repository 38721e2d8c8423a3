import type { FaultWording } from '../catalogue';
import { subject } from './grammar';

export const faults: FaultWording = {
  'null-pointer': () => '아무것도 가리키지 않는 널 포인터를 따라갔습니다.',
  'out-of-bounds': ({ index, size }) => {
    const used = `${index === undefined ? '인덱스가' : `인덱스 ${subject(index)}`} 범위를 벗어났습니다.`;
    if (size === undefined) return used;
    if (size === 0) return `${used} 항목이 하나도 없습니다.`;
    return `${used} 쓸 수 있는 인덱스는 ${size === 1 ? '0뿐' : `0부터 ${size - 1}까지`}입니다.`;
  },
  overflow: () => '오버플로가 났습니다. 결과가 부호 있는 정수형의 범위를 벗어납니다.',
  'division-by-zero': () => '0으로 나누었습니다.',
  'missing-return': () => '값을 반환해야 하는 함수가 return 없이 끝에 이르렀습니다.',
  'array-size': ({ size }) =>
    `길이${size === undefined ? '' : `(${size})`}가 양수가 아닌 배열을 만들었습니다.`,
  'empty-container': () => '빈 컨테이너에서 항목을 꺼내거나 읽으려 했습니다.',
  'unset-pointer': () => '아직 값이 없는 포인터를 따라갔습니다.',
  freed: () => 'delete나 free로 이미 해제한 메모리를 쓰거나 다시 해제했습니다.',
  'bad-address': () => '프로그램의 데이터가 없는 주소를 사용했습니다.',
  'read-only': () => '바꿀 수 없는 문자열 리터럴에 값을 썼습니다.',
  'stack-overflow': () => '지역 변수에 스택 크기인 16MB보다 많은 메모리가 필요합니다.',
  aborted: ({ detail }) =>
    detail ? `강제 종료되었습니다: ${detail}` : 'abort 또는 실패한 assert로 강제 종료되었습니다.',
};
