import { startEngine } from '../../src/engines/java/engine';
import { grammar } from '../conformance/java/grammar';
import { witness } from '../conformance/java/witness';
import { conform } from '../conformance/suite';

// Each program starts a JVM, so few are random unless RANDOM_PROGRAMS asks for more.
conform({ language: 'java', startEngine, witness, grammar, randomRuns: 3 });
