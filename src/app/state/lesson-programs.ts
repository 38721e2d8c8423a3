import recordings from 'virtual:lesson-recordings';
import { Collector } from '../../engines/collector';
import { programRun } from '../../subjects/program';
import type { Run } from '../../subjects/run';

/** The run of a program that was recorded at build time. */
export function recordedRun(name: keyof typeof recordings): Run {
  const collector = new Collector(recordings[name].source);
  for (const batch of recordings[name].batches) collector.add(batch);
  return programRun(collector.finish({ reason: 'finished' }));
}
