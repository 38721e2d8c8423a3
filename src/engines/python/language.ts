import { python as highlighting } from '@codemirror/legacy-modes/mode/python';
import { QUOTED, type LanguageDescriptor } from '../language';

export const python: LanguageDescriptor = {
  name: 'Python',
  endings: ['py'],
  engine: 'python',
  highlighting,
  indent: '    ',
  exampleEnding: 'py',
  freeText: new RegExp(`("""[^]*?"""|'''[^]*?'''|${QUOTED}|#.*)`),
  functionName: /^[ \t]*def[ \t]+(?!__)([\p{L}\d_]+)/mu,
  sign: /^[ \t]*def\s+\w+\s*\(.*:/m,
};
