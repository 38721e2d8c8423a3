import { startEngine } from '../../src/engines/python/engine';
import { grammar } from './python/grammar';
import { witness } from './python/witness';
import { conform } from './suite';

// A trace function's own frames count towards the limit that this program measures.
conform({ language: 'python', startEngine, witness, grammar, unwitnessed: ['recursion-limit.py'] });
