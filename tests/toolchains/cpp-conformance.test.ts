import { grammar } from '../conformance/cpp/grammar';
import { witness } from '../conformance/cpp/witness';
import { conform } from '../conformance/suite';
import { startEngine } from '../support/cpp';

// Each program is compiled twice, so few are random unless RANDOM_PROGRAMS asks for more.
conform({ language: 'cpp', startEngine, witness, grammar, randomRuns: 3 });
