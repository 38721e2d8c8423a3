import type { ProblemWording } from '../catalogue';
import { number, subject } from './grammar';

const DAMAGES = {
  syntax: '올바른 JSON이 아닙니다',
  shape: '필드가 없거나 값이 잘못되었습니다',
  run: '실행 하나를 읽을 수 없습니다',
  stop: '지점이 그 실행과 맞지 않습니다',
};

const LIMITS = {
  stops: (limit: string) => `수업의 지점은 ${limit}개까지입니다.`,
  title: (limit: string) => `제목은 ${limit}자까지입니다.`,
  note: (limit: string) => `설명은 ${limit}자까지입니다.`,
  megabytes: (limit: string) => `수업의 크기는 ${limit} MB까지입니다. 더 짧은 실행을 쓰세요.`,
  steps: (limit: string) =>
    `수업에는 ${limit}단계까지의 실행만 넣을 수 있습니다. 더 작은 입력을 쓰세요.`,
};

export const lessonProblems = {
  'lesson-too-large': ({ what, limit }) => LIMITS[what](number(limit)),
  'lesson-damaged': ({ cause, place }) =>
    `수업 파일이 손상되었습니다. ${DAMAGES[cause]}${place && ` (${place})`}.`,
  'lesson-newer': ({ version, known }) =>
    `더 새로운 Impera가 형식 버전 ${version}에 맞춰 저장한 수업입니다. 이 Impera는 버전 ${known}까지 읽습니다. Impera를 업데이트하세요.`,
  'lesson-missing': () => '이 브라우저에는 그 수업이 없습니다. 수업 파일을 여세요.',
  'lesson-needs-app': () => '오프라인 플레이어는 수업 파일을 열지 못합니다. Impera 앱을 쓰세요.',
  'lesson-empty': () => '수업에 아직 지점이 없습니다. 먼저 하나 추가하세요.',
  'animation-too-long': ({ limit }) =>
    `${number(limit)}프레임을 넘습니다. 더 작은 호출이나 단계 구간을 고르거나, ‘층 수’에 작은 숫자를 입력하세요.`,
  'animation-backwards': ({ from, to }) =>
    `단계 ${subject(number(from))} 단계 ${number(to)}보다 뒤에 있습니다.`,
} satisfies Partial<ProblemWording>;
