import type { ProblemWording } from '../catalogue';
import { fileProblems } from './file-problems';
import { withFullStop } from '../quote';
import { number, oneOf, quote } from './grammar';
import { lessonProblems } from './lesson-problems';
import { listProblems } from './list-problems';

export const problems: ProblemWording = {
  ...fileProblems,
  ...lessonProblems,
  ...listProblems,
  'disks-unreadable': ({ text, cause, max }) => {
    const causes = {
      empty: 'The number of disks is empty',
      negative: `${quote(text)} is negative`,
      fraction: `${quote(text)} is not a whole number`,
      text: `${quote(text)} is not a number`,
      'too-many': `${quote(text)} is more than ${max} disks`,
    };
    return `${causes[cause]}. Use a whole number from 0 to ${max}.`;
  },
  'disks-for-mistake': ({ disks, max }) =>
    `A mistaken variant is replayed move by move, so it takes 0 to ${max} disks, not ${disks}.`,
  'pegs-count': ({ text }) =>
    `${quote(text)} is not three peg names. Give three, with commas or spaces between them, as in A,B,C.`,
  'peg-name': ({ name, max }) =>
    `${name === '' ? 'A peg’s name is empty' : `${quote(name)} cannot name a peg`}. Use 1 to ${max} characters on one line, with no comma.`,
  'pegs-duplicate': ({ name }) => `Two pegs are named ${quote(name)}. Use three different names.`,
  'pegs-equal': ({ name, pegs }) =>
    `The start and the target are the same peg, ${quote(name)}. Choose two different ones of ${pegs.join(', ')}.`,
  'order-unreadable': ({ key, text }) =>
    `${quote(text)} is not a value for “${key}”. List from, to and aux once each, as in from,aux,to.`,
  'two-peg-fixed': ({ key }) =>
    `The two-peg variant is always hanoi(n, from, to) on pegs 1, 2 and 3, so it takes no “${key}”.`,
  'unknown-choice': ({ key, text, choices }) =>
    `${quote(text)} is not a value for “${key}”. Use ${oneOf(choices)}.`,
  'number-unreadable': ({ text, unit, last }) =>
    last === 0n
      ? `This run has no ${unit}s.`
      : `${text === '' ? `The ${unit} number is empty` : `There is no ${unit} ${quote(text)}`}. Use a whole number from 1 to ${number(last)}.`,
  'template-field': ({ field }) =>
    `${quote(`{${field}}`)} is not a field of a move. Use {move}, {disk}, {from} or {to}.`,
  'condition-unreadable': ({ text }) =>
    `${quote(text)} is not a comparison. Write a variable, one of = != < <= > >=, and a value, as in n = 3.`,
  'condition-name': ({ name, names }) =>
    `There is no argument or variable ${quote(name)} at this line.${names.length > 0 ? ` Use ${oneOf(names)}.` : ''}`,
  'condition-not-number': ({ text }) => `${quote(text)} needs a number to compare with.`,
  'condition-operator': ({ text, meant }) => `${quote(text)} is not an operator. Write ${meant}.`,
  'condition-stray': ({ text, stray }) =>
    `Leave out the ${quote(stray)} at the end of ${quote(text)}.`,
  'condition-value': ({ name, value, values }) =>
    `${quote(name)} is never ${quote(value)} here.${values.length > 0 ? ` Use ${oneOf(values.map(quote))}.` : ''}`,
  'condition-not-ordered': ({ name }) => `${quote(name)} is not a number. Compare it with = or !=.`,
  'condition-contradicts': ({ text }) =>
    `${quote(text)} cannot all hold at once. To stop at any of them, join them with “or”.`,
  'condition-too-long': ({ limit }) => `A condition may have up to ${number(limit)} characters.`,
  'link-key': ({ key, keys }) => `${quote(key)} is not a key of a link. Use ${oneOf(keys)}.`,
  'link-value': ({ key, text }) =>
    `${quote(text)} does not fit this run as “${key}”. Leave that key out to start afresh.`,
  'link-count': ({ key, text, max }) =>
    `${quote(text)} is not a value for “${key}”. Use a whole number from 1 to ${number(max)}.`,
  'link-program': () => 'Its program is cut short or altered. Ask for the whole link again.',
  'link-trace': () =>
    'Its trace is served only while “impera trace --open” runs. Run that command again.',
  'call-syntax': ({ message, byCompiler }) =>
    `The call ${byCompiler ? 'does not compile' : 'has a syntax error'}: ${withFullStop(message)}`,
  'syntax-error': ({ line, column, message, byCompiler }) =>
    `${byCompiler ? 'Compiler' : 'Syntax'} error at line ${line}, column ${column}: ${withFullStop(message)}`,
  'link-error': ({ name, line }) =>
    `${line ? `Line ${line}` : 'The program'} uses ${quote(name)}, which is declared but never defined, or is not available here.`,
  'no-jdk': ({ found }) =>
    `Java needs a JDK 17 or later, and ${found ? `the one found is ${found}` : 'none was found'}. Install one, for example from adoptium.net.`,
  untraceable: ({ line, feature, name }) =>
    `Line ${line} uses ${{ async: 'asynchronous code', generator: 'a generator', threads: 'threads', namespace: 'a TypeScript namespace', module: `the module ${quote(name ?? '')}` }[feature]}, which cannot be traced here. Write that part with plain functions.`,
  'engine-not-started': ({ detail }) =>
    `The language’s engine could not start. Check the connection and run again. ${detail}`,
  'program-too-long': ({ limit }) =>
    `The program is longer than ${number(limit)} characters. Keep only the part with the recursion.`,
  'step-and-move': () => 'Give a step or a move, not both.',
};
