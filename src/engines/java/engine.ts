import { codeWithCall, type ProgramSource } from '../../trace/program';
import { Refusal } from '../../trace/refusal';
import type { Engine, EngineEvent, Surroundings } from '../engine';
import { findJdk } from './jdk';
import { Jvm } from './jvm';
import { tracerArguments } from './tracer-classes';

const STOPPED: EngineEvent = ['end', { reason: 'stopped' }];

async function trace(
  jvm: Jvm,
  source: ProgramSource,
  report: (batch: string) => void,
  surroundings: Surroundings,
): Promise<void> {
  jvm.send(codeWithCall(source));
  jvm.send(source.call ?? '');
  jvm.send(surroundings.folder ?? '');
  for await (const message of jvm.messages()) {
    if (message.kind === 'done') return;
    if (message.kind === 'refused') throw new Refusal(message.problem);
    if (message.kind === 'ask') jvm.send(surroundings.readInput());
    else report(message.batch);
  }
  report(JSON.stringify([STOPPED]));
}

/** Java runs on the user's own JDK, and so only under Node. Each program gets a JVM of its own. */
export async function startEngine(): Promise<Engine> {
  const jdk = findJdk();
  const tracer = tracerArguments(jdk);
  return {
    async run(source, report, surroundings) {
      const jvm = new Jvm(jdk, tracer);
      try {
        await trace(jvm, source, report, surroundings);
        return true;
      } finally {
        jvm.kill();
      }
    },
  };
}
