import { Collector } from '../../src/engines/collector';

export const PYTHON = { null: 'None', true: 'True', false: 'False', quote: "'", nesting: 4 };

/** The trace of an engine that reports these events. */
export function traceFrom(events, code = '', ending = { reason: 'finished' }) {
  const collector = new Collector({ kind: 'program', language: 'python', code, input: '' });
  collector.add(JSON.stringify(events));
  return collector.finish(ending);
}
