import type { Catalogue } from '../catalogue';
import { number } from './grammar';

export const teaching: Catalogue['teaching'] = {
  modes: { debug: '디버그', lesson: '수업', puzzle: '퍼즐', code: '내 코드' },
  modesLabel: '모드',
  takeLesson: '수업 보기',
  title: '가르치기',
  levels: '펼칠 층 수',
  allLevels: '전부',
  levelsHint: '더 깊은 호출은 이미 풀린 것으로 보고, 한 번에 한 덩어리로 옮깁니다.',
  openBlock: '이 덩어리 펼치기',
  predict: '예측: 보여 주기 전에 묻기',
  nothingToPredict: '예측에는 함수가 자신을 호출하는 실행이 필요합니다.',
  views: '보기',
  stopHint: '이 화면을 내 수업의 지점으로 보관합니다.',
  present: '발표',
  stopPresenting: '발표 끝내기',
  hide: (view) => `숨기기: ${view}`,
  maximise: (view) => `크게 보기: ${view}`,
  share: {
    title: '공유',
    link: '링크',
    copyLink: '링크 복사',
    snippet: '강의 페이지에 넣기',
    copySnippet: '코드 조각 복사',
    onlyHere:
      '이 링크는 이 컴퓨터에서만 열립니다. 다른 사람에게 전하려면 Impera를 웹 호스트에 올리거나, 수업과 예측 문제와 퍼즐이 함께 든 오프라인 플레이어를 보내세요.',
    sendFile: '이 링크는 이 컴퓨터에서만 열립니다. 다른 사람에게는 이 파일을 보내세요.',
    notInLink:
      '링크에는 이동 목록이나 연 파일을 담을 수 없습니다. 파일이나 오프라인 플레이어를 보내세요.',
    tooLong:
      '이 프로그램은 너무 길어 링크에 담을 수 없습니다. 파일이나 오프라인 플레이어를 보내세요.',
    lesson:
      '링크에는 내 수업을 담을 수 없습니다. 오프라인 플레이어를 보내세요. 강의 페이지에는 플레이어를 그 옆에 두고 이 코드 조각을 쓰세요.',
    getPlayer: '오프라인 플레이어 받기',
  },
  counting: {
    level: '층',
    disk: '원판',
    calls: '호출',
    moves: '이동',
    sum: '합계',
    perDisk: '층마다 원판 하나를 맡아, 위층보다 두 배 자주 옮깁니다.',
    plot: (disks, moves) =>
      `원판이 ${number(disks)}개이면 스택 깊이는 ${number(disks)}, 이동은 ${moves}번입니다.`,
    plotMoves: '이동',
    plotDepth: '깊이',
    time: (duration) => `1초에 한 번 옮기면 ${duration} 걸립니다.`,
    about: (duration) => `약 ${duration}`,
    overflow:
      '이동 횟수를 세는 프로그램은 32비트 부호 있는 정수로는 원판 32개부터, double로는 54개부터 틀립니다.',
  },
  worksheet: {
    option: '정답이 딸린 활동지로',
    prompt: (progress) => `${progress}: 스택의 프레임과 트리에서 지금까지의 호출을 채우세요.`,
    key: '정답',
  },
};
