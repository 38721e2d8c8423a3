import type { ExerciseWording, Told } from '../exercises';
import { number, object, quote, subject, topic, toward } from './grammar';

const within = ({ call, values }: Told): string =>
  values ? `${call}에서는 ${values}이고,` : `${call}의`;
const calls = (told: Told): string =>
  `${within(told)} ${told.line}행이 ${object(told.answer ?? '')} 호출합니다.`;
const returns = (told: Told): string =>
  told.answer === undefined
    ? `${topic(told.call)} 값을 반환하지 않고 ${told.line}행에서 끝납니다.`
    : `${within(told)} ${told.line}행이 ${object(told.answer)} 반환합니다.`;
const prints = ({ call, line, answer = '' }: Told): string =>
  `${call}의 ${line}행이 ${object(quote(answer))} 출력합니다.`;
const resumes = ({ line, answer = '' }: Told): string =>
  `${line}행에서 호출한 ${toward(answer)} 돌아갑니다.`;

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
  ask: {
    call: ({ call, line }) => `${subject(call)} 이제 ${line}행에서 호출을 합니다. 어떤 호출일까요?`,
    return: ({ call }) => `${subject(call)} 이제 반환합니다. 무엇을 반환할까요?`,
    resume: ({ call }) => `${subject(call)} 이제 반환합니다. 어느 프레임이 어디서 이어 갈까요?`,
    print: ({ call }) => `${call}의 차례입니다. 다음에 무엇이 출력될까요?`,
  },
  another: (call) => `또 다른 ${call}`,
  choices: {
    resumes: (call, line) => `${call}, ${line}행의 호출 다음부터`,
    restarts: (call, line) => `${call}, ${line}행부터 다시`,
    printsNothing: '없음: 재귀가 끝남',
    returnsNothing: '값 없음',
  },
  reasons: {
    call: {
      right: calls,
      'caller-changed': (told) =>
        `${told.other}에는 자기 매개변수가 따로 있어서, 호출한 쪽의 수는 그대로입니다. ${calls(told)}`,
      'same-arguments': (told) => `그것은 이 프레임 자신의 인자입니다. ${calls(told)}`,
      'comes-later': (told) => `그 호출은 이번 호출이 반환한 뒤에 합니다. ${calls(told)}`,
      'already-made': (told) => `그 호출은 이미 했습니다. ${calls(told)}`,
      'one-further': (told) => `그것은 한 단계 아래에서 ${subject(told.other)} 할 호출입니다.`,
      slip: (told) => `인자 하나가 1만큼 다릅니다. ${calls(told)}`,
    },
    return: {
      right: returns,
      'passed-up': (told) =>
        `그것은 ${subject(told.other)} 반환한 값이며, 결과는 저절로 위로 전달되지 않습니다. ${returns(told)}`,
      'base-result': (told) =>
        `그것은 ${subject(told.other)} 자신을 호출한 쪽에만 반환한 값입니다. ${returns(told)}`,
      'callers-result': (told) =>
        `그것은 아직 기다리고 있는 ${subject(told.other)} 반환할 값입니다. ${returns(told)}`,
      argument: (told) => `그것은 이 호출이 받은 인자입니다. ${returns(told)}`,
      'other-result': (told) => `그것은 ${told.other}의 결과입니다. ${returns(told)}`,
      nothing: (told) => `호출한 쪽에 값을 돌려줍니다. ${returns(told)}`,
    },
    resume: {
      right: ({ call, line, answer = '' }) =>
        `${subject(answer)} ${line}행에서 ${object(call)} 호출했으므로 거기서 이어 갑니다.`,
      'all-ends': (told) => `기저 사례에서도 반환은 ${told.call}만 끝냅니다. ${resumes(told)}`,
      outermost: (told) => `반환은 한 프레임만 돌아갑니다. ${resumes(told)}`,
      'other-line': ({ call, line, answer = '' }) =>
        `프레임은 맞지만, ${topic(answer)} ${line}행에서 ${object(call)} 호출했습니다.`,
      restarts: ({ line, answer = '' }) =>
        `${topic(answer)} 처음부터 다시 하지 않습니다. 프레임이 ${line}행까지 온 것을 기억합니다.`,
    },
    print: {
      right: prints,
      'call-order': (told) =>
        `${topic(told.other)} 먼저 호출되었지만, 하위 호출이 끝나야 그것을 출력합니다. ${prints(told)}`,
      'caller-changed': (told) =>
        `그것은 ${subject(told.other)} 자기 프레임에서 출력한 것입니다. ${prints(told)}`,
      'all-ends': (told) => `${told.other}의 반환은 그 호출만 끝냈습니다. ${prints(told)}`,
      'comes-later': (told) => `그것은 ${subject(told.other)} 나중에 출력합니다. ${prints(told)}`,
      'already-printed': (told) =>
        `그것은 ${subject(told.other)} 이미 출력했습니다. ${prints(told)}`,
    },
  },
  form: {
    answer: '내 답',
    submit: '답하기',
    skip: '모르겠어요',
    spaces: '줄바꿈 대신 공백을 써도 됩니다.',
    notCount: '정수를 숫자로 쓰세요.',
    markedLater: '답은 마지막에 채점합니다. 이제 한 단계씩 실행해 보세요.',
    next: '다음 문제',
  },
  review: {
    title: '내가 쓴 답',
    kinds: { prints: '출력', returns: '결과', calls: '호출 수', depth: '깊이' },
    marks: { right: '정답', wrong: '오답' },
    hint: '틀린 답을 누르면 실행이 그 답과 처음 달라지는 단계로 갑니다.',
    yours: '내 답:',
    none: '없음',
    lastPrint: '이 단계가 마지막 부분을 출력합니다.',
    printsOther: (truth, typed) =>
      `이 단계는 ${subject(quote(typed))} 아니라 ${object(quote(truth))} 출력합니다.`,
    printsMore: (truth) => `이 단계는 답에 없는 ${object(quote(truth))} 출력합니다.`,
    printsLess: (typed) =>
      `이 단계가 마지막 부분을 출력하는데, 답은 ${toward(quote(typed))} 이어집니다.`,
    returns: (call) => `${subject(call)} 이 단계에서 반환합니다.`,
    calls: {
      more: (call, count) => `${topic(call)} ${number(count)}번째 호출로, 답보다 하나 많습니다.`,
      most: (call, count) => `${subject(call)} ${number(count)}번째이자 마지막 호출입니다.`,
    },
    depth: {
      more: (call, count, name) =>
        `${call}에서 스택의 ${name} 호출이 ${number(count)}개가 되어, 답보다 하나 많습니다.`,
      most: (call, count, name) =>
        `${call}에서 스택의 ${name} 호출이 ${number(count)}개가 되고, 더 늘지 않습니다.`,
    },
  },
};
