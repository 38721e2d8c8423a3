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
  unwitnessed: ['recursion-limit.py'],
  scaleDown: (code) => code.replace('total(999)', 'total(40)'),
});
