import { counted, number } from './grammar';

export const teaching = {
  modes: { debug: 'Debug', lesson: 'Lesson', puzzle: 'Puzzle', code: 'Your code' },
  modesLabel: 'Modes',
  takeLesson: 'Take the lesson',
  title: 'Teach',
  levels: 'Levels to open',
  allLevels: 'all',
  levelsHint: 'Deeper calls count as solved: each is one block, passed in one go.',
  openBlock: 'Open this block',
  predict: 'Predict: ask before showing',
  nothingToPredict: 'Predict needs a run in which a function calls itself.',
  views: 'Views',
  stopHint: 'Keeps this screen as a stop of your own lesson.',
  present: 'Present',
  stopPresenting: 'Stop presenting',
  hide: (view: string) => `Hide: ${view}`,
  maximise: (view: string) => `Maximise: ${view}`,
  share: {
    title: 'Share',
    link: 'Link',
    copyLink: 'Copy the link',
    snippet: 'For a course page',
    copySnippet: 'Copy the snippet',
    onlyHere:
      'This link works only on this computer. To hand the run to others, put Impera on a web host, or send the offline player, which has the lesson, the questions and the puzzle too.',
    sendFile:
      'This link works only on this computer. To hand the run to others, send them this file.',
    notInLink:
      'A link cannot hold a list of moves or an opened file. Send the file, or the offline player.',
    tooLong: 'This program is too long for a link. Send its file, or the offline player.',
    lesson:
      'A link cannot hold your lesson. Send the offline player. For a course page, put the player beside the page and use this snippet.',
    getPlayer: 'Get the offline player',
  },
  counting: {
    level: 'Level',
    disk: 'Disk',
    calls: 'Calls',
    moves: 'Moves',
    sum: 'Sum',
    perDisk: 'Each level moves one disk, twice as often as the level above.',
    plot: (disks: number, moves: string) =>
      `At ${counted(disks, 'disk')} the stack is ${number(disks)} deep, against ${moves} moves.`,
    plotMoves: 'moves',
    plotDepth: 'depth',
    time: (duration: string) => `At one move a second: ${duration}.`,
    about: (duration: string) => `about ${duration}`,
    overflow:
      'A program that counts the moves goes wrong from 32 disks in a 32-bit signed integer, and from 54 in a double.',
  },
  worksheet: {
    option: 'As a worksheet, with its key',
    prompt: (progress: string) =>
      `At ${progress}: write in the frames on the stack, and the calls in the tree so far.`,
    key: 'Key',
  },
};
