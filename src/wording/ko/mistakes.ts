import type { MistakeWording } from '../mistakes';
import { number, object, quote, subject, topic, toward } from './grammar';

const truth = (holds: boolean): string => (holds ? '참' : '거짓');
const never = (test: string, holds: boolean): string =>
  `이 호출들에서 조건 ${topic(quote(test))} 한 번도 ${truth(!holds)}이 되지 않습니다`;
const at = (line: number, call?: string): string => `${call ? `${call}의 ` : ''}${line}행`;

export const mistakes: MistakeWording = {
  headings: {
    'result-dropped': '버려진 결과',
    'no-progress': '진전 없는 호출',
    'base-missed': '놓친 기저 사례',
    'shared-object': '공유된 객체',
    exception: '실행 오류',
    cut: '중단된 실행',
  },
  dropped({ line, result, giver, caller, variable, isLaterUse, nothing }) {
    const loss = isLaterUse
      ? `${toward(result)} 구한 ${variable}의 값을 쓰지만 “return”이 없으므로`
      : variable
        ? `${toward(result)} ${variable}의 값을 정하지만 이를 반환하지 않으므로`
        : `${object(result)} 버리므로`;
    return `${line}행이 ${giver}의 반환값 ${loss} ${topic(caller)} ${nothing ? `${object(nothing)} 반환합니다` : '결과 없이 끝납니다'}.`;
  },
  repeated: (call, line, cycle, changed) =>
    `같은 호출이 아직 기다리는 중인데 ${line}행이 ${object(call)} 다시 호출합니다${cycle ? `(${cycle})` : ''}. ${
      changed
        ? `그사이 ${subject(changed)} 바뀌었지만, 실행이 중단될 때까지 같은 호출이 되풀이되었습니다.`
        : '그래서 재귀가 끝에 가까워지지 않습니다.'
    }`,
  goes: (parameter, values) => `${subject(parameter)} ${values} 순으로 바뀌면서`,
  keepsCalling: (name) => `${subject(name)} 계속 호출되면서`,
  misses: {
    past: (moves, test, holds) => `${moves} 기저 사례를 건너뜁니다. ${never(test, holds)}.`,
    stride: (moves, test, holds) =>
      `${moves} 기저 사례에 닿을 수 없는 간격으로 움직입니다. ${never(test, holds)}.`,
    nears: (moves, test, holds) =>
      `${moves} 기저 사례에 가까워지기만 합니다. ${never(test, holds)}.`,
    passed: (moves, test, holds, call) =>
      `${moves} 끝나지 않습니다. ${call}에서 조건 ${topic(quote(test))} ${truth(holds)}이지만, 그 호출은 거기서 멈추지 않습니다.`,
    away: (moves, test, holds) => `${moves} 기저 사례에서 멀어집니다. ${never(test, holds)}.`,
    still: (moves, test, holds) =>
      `${moves} 기저 사례에 가까워지지 않습니다. ${never(test, holds)}.`,
  },
  noTest: (moves, name) =>
    `${moves} 재귀가 이어집니다. ${topic(name)} 다시 호출하기 전에 기저 사례를 검사하지 않습니다.`,
  sameTests: (moves, name) =>
    `${moves} 재귀가 이어집니다. ${name}의 어떤 조건도 호출을 멈추지 않습니다.`,
  shared: {
    uncopied: ({ line, holder = '컬렉션', before, after, times }) =>
      `${line}행이 객체 ${object(before)} 복사하지 않고 ${holder}에 넣은 뒤 그 객체가 바뀌므로, ${holder}에는 결국 같은 객체(${after})가 ${number(times)}번 들어 있습니다.`,
    repeated: ({ line, holder = '컬렉션', before, after, times, changedOn }) =>
      `${line}행이 ${holder}에 같은 객체(${before})를 ${number(times)}번 넣으므로, ${changedOn}행이 한 항목을 ${toward(after)} 바꾸면 모두 바뀝니다.`,
  },
  raised: (line, call, error) => `${at(line, call)}에서 예외가 납니다: ${error}`,
  stopped: (line, call) => `프로그램이 ${at(line, call)}에서 멈췄습니다.`,
  path: (calls) => `여기까지 이어진 호출: ${calls}.`,
  reasons: {
    'depth-limit': '깊이 한도에 이르렀습니다',
    'step-limit': '단계 수 한도에 이르렀습니다',
    'output-limit': '출력 한도에 이르렀습니다',
    'time-limit': '시간 한도에 이르렀습니다',
    'memory-limit': '메모리 한도에 이르렀습니다',
    'size-limit': '기록 크기 한도에 이르렀습니다',
    stopped: '중지되었습니다',
    crashed: '엔진 오류로 끝났습니다',
  },
  cut: (reason, line, call) => `실행이 ${at(line, call)}에서 ${reason}.`,
  approaching: (moves, test) =>
    `${moves} 조건 ${quote(test)}에 가까워지고 있으므로, 입력이 추적하기에 너무 클 뿐일 수도 있습니다.`,
  undecided: (moves) => `${moves} 재귀가 이어졌고, 끝이 날지는 Impera가 알 수 없습니다.`,
  repeatedWork: (call, times, calls, needed) =>
    `${object(call)} ${number(times)}번 계산합니다. 결과를 기억해 두면 호출이 ${number(calls)}번에서 ${number(needed)}번으로 줄어듭니다.`,
};
