const AGAIN = 'Check the connection, and press Run to try again.';

export const hosting = {
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  tryAgain: 'Try again',
  mayBeUpdated: 'If the connection is good, the site may have been updated: reload the page.',
  notDownloaded: {
    unreachable: (language: string) => `${language} could not be downloaded. ${AGAIN}`,
    stalled: (language: string) => `The download of ${language} has stalled. ${AGAIN}`,
    cut: (language: string) => `The download of ${language} was cut short. ${AGAIN}`,
    missing: (language: string, path: string) =>
      `${language} could not be downloaded: the site did not give ${path}. Press Run to try again, or reload the page if the site has been updated.`,
  },
};
