import { startEngine } from '../../src/engines/javascript/engine';
import { grammar } from './javascript/grammar';
import { witness } from './javascript/witness';
import { conform } from './suite';

conform({ language: 'javascript', startEngine, witness, grammar });
