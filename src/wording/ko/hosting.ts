import type { Catalogue } from '../catalogue';

const AGAIN = '연결을 확인하고 실행을 눌러 다시 시도하세요.';

export const hosting: Catalogue['hosting'] = {
  fullScreen: '전체 화면',
  leaveFullScreen: '전체 화면 나가기',
  tryAgain: '다시 시도',
  mayBeUpdated: '연결에 문제가 없다면 사이트가 업데이트되었을 수 있으니 새로 고치세요.',
  notDownloaded: {
    unreachable: (language) => `${language} 엔진을 내려받지 못했습니다. ${AGAIN}`,
    stalled: (language) => `${language} 엔진 내려받기가 멈췄습니다. ${AGAIN}`,
    cut: (language) => `${language} 엔진 내려받기가 중간에 끊겼습니다. ${AGAIN}`,
    missing: (language, path) =>
      `${language} 엔진을 내려받지 못했습니다. 사이트가 ${path} 파일을 보내지 않았습니다. 실행을 눌러 다시 시도하고, 사이트가 업데이트되었다면 새로 고치세요.`,
  },
};
