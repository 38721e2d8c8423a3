import type { Fault, Outside } from '../outside';
import type { Host } from '../protocol';

export type Ask = <Name extends keyof Outside>(
  name: Name,
  ...values: Parameters<Outside[Name]>
) => ReturnType<Outside[Name]>;

const { parse, stringify } = JSON;
const ERRORS: Record<string, ErrorConstructor> = { RangeError, SyntaxError, TypeError };

/** The guest's side of `answerer`. */
export const asker =
  (host: Host): Ask =>
  (name, ...values) => {
    const answer: { value: never; fault?: Fault } = parse(host.ask(stringify([name, values])));
    if (!answer.fault) return answer.value;
    const { name: type, message, ...code } = answer.fault;
    throw Object.assign(new (ERRORS[type] ?? Error)(message), code);
  };
