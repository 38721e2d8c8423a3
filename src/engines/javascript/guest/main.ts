import type { Guest, Host, Settings } from '../protocol';
import { Journal } from './journal';
import { installNode } from './node';
import { libraryObjects } from './shapes';
import { createTracer } from './tracer';

/** The entry of the code that runs inside QuickJS, beside the user's program. */
export function startGuest(host: Host, settingsJson: string): Guest {
  const settings: Settings = JSON.parse(settingsJson);
  const journal = new Journal(host, settings.maxSteps);
  const tracer = createTracer(journal, settings);
  const node = installNode(host, tracer);
  // It is the `this` of the top level, and no object of the program's.
  libraryObjects.add(node.exports);
  return {
    run(program) {
      try {
        program(tracer.probes).call(node.exports);
        node.deliverInput();
      } catch (error) {
        tracer.abort(error);
      }
      tracer.exit();
    },
    flush: tracer.flush,
  };
}
