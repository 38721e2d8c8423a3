import { readFileSync } from 'node:fs';
import { Collector } from '../../src/engines/collector';
import { startEngine as startJavaScript } from '../../src/engines/javascript/engine';
import { startEngine as startPython } from '../../src/engines/python/engine';
import { openTrace } from '../../src/subjects/opening';

const STARTS = { javascript: startJavaScript, python: startPython };
const started = {};

/** The run of a program on its real engine. */
export async function traced(language: keyof typeof STARTS, code: string, call?: string) {
  const engine = await (started[language] ??= STARTS[language]());
  const collector = new Collector({ kind: 'program', language, code, input: '', call });
  const isReusable = engine.run(collector.source, (batch) => collector.add(batch), {
    readInput: () => '',
  });
  if (!isReusable) started[language] = undefined;
  return openTrace(collector.finish({ reason: 'crashed' }));
}

export function tracedFixture(name: string) {
  const language = name.endsWith('.py') ? 'python' : 'javascript';
  return traced(
    language,
    readFileSync(`tests/fixtures/programs/${language}/values/${name}`, 'utf8'),
  );
}
