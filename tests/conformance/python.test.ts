import { startEngine } from '../../src/engines/python/engine';
import { grammar } from './python/grammar';
import { witness } from './python/witness';
import { conform } from './suite';

conform({
  language: 'python',
  startEngine,
  witness,
  grammar,
  // A trace function's own frames count towards the limit that this program measures.
  // The real turtle needs a window; python-turtle.test.ts holds ours to its values.
  unwitnessed: ['recursion-limit.py', 'koch.py'],
  scaleDown: (code) => code.replace('total(999)', 'total(40)'),
});
