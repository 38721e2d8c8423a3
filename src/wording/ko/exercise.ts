import type { ExerciseWording } from '../exercises';
import { subject, topic } from './grammar';

export const exercise: ExerciseWording = {
  exam: {
    program: '프로그램',
    prints: (call) => `${topic(call)} 무엇을 출력할까요?`,
    first: {
      lines: (call, count) => `${subject(call)} 출력하는 처음 ${count}줄은 무엇일까요?`,
      words: (call, count) =>
        `${subject(call)} 출력하는 처음 ${count}개 항목은 무엇일까요? 항목은 공백으로 나뉩니다.`,
    },
    moves: (call, count) =>
      `${subject(call)} 하는 ${count ? `처음 ${count}번의 ` : ''}이동을 순서대로 쓰세요. 각 이동은 출발→도착 꼴로 씁니다.`,
    returns: (call) => `${topic(call)} 무엇을 반환할까요?`,
    calls: (call, name) =>
      `${subject(call)} 실행되는 동안 ${topic(name)} 첫 호출을 포함해 모두 몇 번 호출될까요?`,
    depth: (call, name) =>
      `${subject(call)} 실행되는 동안 스택에는 ${name} 호출이 첫 호출을 포함해 최대 몇 개까지 동시에 쌓일까요?`,
    cachedToo: '캐시가 답하는 호출도 셉니다.',
  },
};
