import type { wrongCall as en } from '../en/wrong-call';
import { number, object, subject, topic } from './grammar';

export const wrongCall: typeof en = {
  headings: { found: '틀린 호출', unplaced: '결과가 틀린 호출', topLevel: '틀린 결과' },
  nothing: '(없음)',
  madeOf: (given, call, result, line) =>
    `${given.map(([callee, gave]) => `${topic(callee)} ${object(gave)}`).join(', ')} 올바르게 반환했지만, ${topic(call)} ${line}행에서 그것으로 ${object(result)} 만들었습니다.`,
  returnsWrong: (call, result, line, hasCalls) =>
    `${hasCalls ? `${subject(call)} 한 호출은 모두 맞지만` : `${topic(call)} 아무것도 호출하지 않았고`}, ${line}행에서 반환한 ${topic(result)} 틀렸습니다.`,
  doesWrong: (call, hasCalls) =>
    `${topic(call)} ${hasCalls ? '자신이 한 호출이 모두 맞는데도' : '아무것도 호출하지 않았는데도'} 틀렸습니다. 따라서 실수는 이 호출 자신의 행에 있습니다.`,
  outside:
    '호출은 모두 맞습니다. 따라서 실수는 호출 바깥, 곧 프로그램이 넘기는 값이나 결과를 쓰는 방식에 있습니다.',
  unplaced: (call, open, others) =>
    `${subject(call ?? '결과')} 틀렸습니다. ${others > 0 ? `${open} 외 호출 ${number(others)}개가` : subject(open)} 맞는지 알 수 없으므로, 실수는 ${call ? '이 호출' : '최상위 코드'} 또는 그 아래에 있습니다.`,
  ownLines: (lines, hasCalls) =>
    `실행한 행: ${lines.join(', ')}.${hasCalls ? ' 호출에 넘기는 값도 확인하세요.' : ''}`,

  reference: {
    returns: (own, expected) =>
      `모범 답안은 ${subject(own)} 아니라 ${object(expected)} 반환합니다.`,
    leaves: (name, own, expected) =>
      `모범 답안에서는 ${subject(name)} ${subject(own)} 아니라 ${subject(expected)} 됩니다.`,
    prints: (own, expected, line) =>
      `모범 답안은 ${line ? `출력 ${line}번째 줄에 ` : ''}${subject(own)} 아니라 ${object(expected)} 출력합니다.`,
    draws: '모범 답안은 다른 그림을 그리거나 거북이를 다른 위치나 방향에 둡니다.',
    stray: '올바른 프로그램이 하지 않을 호출이라면, 실수는 호출한 쪽에 있습니다.',
    aside: (name) => `${name}에 남긴 값에 의존하는 곳이 없다면, 실수는 호출한 쪽에 있습니다.`,
    agrees: '실행 결과가 모범 답안과 같습니다.',
    unfinished: '모범 답안과 달리 실행이 끝나지 않았습니다.',
    unknown: {
      'other-calls':
        '호출 결과는 모범 답안과 같지만, 두 프로그램이 서로 다른 호출을 하므로 출력이 다릅니다. 두 프로그램에 같은 호출을 지정하세요.',
      'not-comparable':
        '호출의 결과나 변경 내용을 모범 답안과 비교할 수 없습니다. 객체의 필드가 서로 다른 경우가 그렇습니다. 비교하려면 출력해 보세요.',
      'nothing-to-compare':
        '모범 답안은 아무것도 출력하지 않고, 이 프로그램의 호출에도 답할 수 없습니다. 두 프로그램에 같은 호출을 지정하세요.',
    },
    silences: {
      'no-function': (name) => `모범 답안에는 ${name} 함수가 없습니다.`,
      'not-run': (name) => `모범 답안의 ${object(name)} 이 값으로 호출할 수 없었습니다.`,
      fails: (name) => `모범 답안의 ${topic(name)} 이 값에서 반환하지 않습니다.`,
      'other-state': (name) => `모범 답안의 ${topic(name)} 입력이나 자신만의 변수를 사용합니다.`,
      'own-state': (name) =>
        `이 ${topic(name)} 모범 답안에 없는 전역 변수에 중간 결과를 보관합니다.`,
      'other-task': (name) => `모범 답안의 ${topic(name)} 맡은 일이 다른 것 같습니다.`,
      'other-fields': (name) => `모범 답안의 ${topic(name)} 필드가 다른 객체를 사용합니다.`,
      'not-compared': (name) => `${name}의 결과를 끝까지 비교할 수 없습니다.`,
    },
  },

  asking: {
    progress: (question, left) => `질문 ${question} · 남은 호출 ${number(left)}개`,
    question: '받은 값에 대해 이 결과가 맞나요?',
    given: '받은 값',
    returned: '반환',
    before: (name) => `호출 전 ${name}`,
    after: (name) => `호출 후 ${name}`,
    printed: '출력',
    drew: '데이터 보기에 나온 대로 거북이를 움직였습니다.',
    didNothing: '반환한 것도 출력한 것도 없고, 받은 값도 그대로입니다.',
    answers: { right: '예', wrong: '아니요', unsure: '잘 모르겠음' },
    said: { right: '맞음', wrong: '틀림', unsure: '모름' },
    undo: '실행 취소',
    stop: '찾기 그만두기',
    soFar: '지금까지의 답',
    byReference: '모범 답안 사용…',
    referenceTitle: '모범 답안',
    referenceHint: (language) =>
      `같은 이름의 함수가 있는 올바른 ${language} 프로그램을 붙여 넣으세요. 방식은 달라도 되며, 질문에 대신 답해 줍니다.`,
    fromMine: '내 프로그램에서',
    compare: '비교',
    consulting: '모범 답안이 답하는 중…',
    referenceFailed: (cause) => `모범 답안이 실행되지 않습니다. ${cause}`,
  },
};
