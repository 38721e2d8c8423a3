import { Collector } from '../../src/engines/collector';

export const PYTHON = { null: 'None', true: 'True', false: 'False', quote: "'", nesting: 4 };

export const CPP = {
  null: 'nullptr',
  true: 'true',
  false: 'false',
  quote: '"',
  characterQuote: "'",
};

/** The trace of an engine that reports these events. */
export function traceFrom(events, code = '', ending = { reason: 'finished' }, language = 'python') {
  const collector = new Collector({ kind: 'program', language, code, input: '' });
  collector.add(JSON.stringify(events));
  return collector.finish(ending);
}
