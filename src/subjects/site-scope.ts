import type { Scope } from '../trace/condition-check';
import { conditionText, mapComparisons, NOW, type Condition } from '../trace/conditions';
import { isCall, type Site, type Step, type Trace } from '../trace/model';
import { findName } from '../trace/names';
import { operandAt } from '../trace/operands';
import { MAX_VALUE_TEXT } from '../trace/text';
import type { Plain } from '../trace/values';
import { globalsAt, type Place } from '../trace/variables';
import { recordsOf } from '../trace/walk';
import type { Run } from './run';

/** The steps at a site or, if the run never comes there, all. */
function placesAt(trace: Trace, site: Site): Place[] {
  const records = recordsOf(trace.root);
  const where = (matches: (step: Step) => boolean): Place[] =>
    records.flatMap((call) =>
      call.body.flatMap((item, index) => (!isCall(item) && matches(item) ? { call, index } : [])),
    );
  const places = where((step) => step.site === site);
  return places.length > 0 ? places : where(() => true);
}

/** The variables of the calls that have these places, and then the globals. */
function namesIn(trace: Trace, places: readonly Place[]): string[] {
  const names = new Set<string>();
  for (const { args, body } of new Set(places.map(({ call }) => call))) {
    for (const name in args) names.add(name);
    for (const item of body) if (!isCall(item)) for (const name in item.locals) names.add(name);
  }
  const globals = globalsAt(trace, Number(trace.root.totals.steps));
  return [...new Set([...names, ...globals.map(({ name }) => name)])];
}

/** What a condition at a site can name, and the values that those take there. */
export class SiteScope {
  readonly #places: readonly Place[];
  readonly #names: readonly string[];

  constructor(
    readonly run: Run,
    site: Site,
  ) {
    this.#places = placesAt(run.trace, site);
    this.#names = namesIn(run.trace, this.#places);
  }

  /** Those that a value may name. A solver's value is a peg, whatever the peg is called. */
  get variables(): readonly string[] {
    return this.run.trace.heap ? this.#names : [];
  }

  /** Whoever types a parameter's name means what the stack shows, so one that changes gets `NOW`. */
  inPresentTense(condition: Condition): Condition {
    const { trace } = this.run;
    const room = roomOf(condition);
    return mapComparisons(condition, (comparison) => {
      const name = findName(comparison.name, this.#names) ?? '';
      const changes = this.#places.some(
        (place) =>
          Object.hasOwn(place.call.args, name) &&
          operandAt(trace, place, name, room) !== operandAt(trace, place, NOW + name, room),
      );
      return changes ? { ...comparison, name: NOW + name } : comparison;
    });
  }

  /** Only the variables in the condition get their values, which may be a million. */
  of(condition: Condition): Scope {
    const { trace, subject } = this.run;
    const scope = new Map(this.#names.map((name): [string, Plain[]] => [name, []]));
    const room = roomOf(condition);
    mapComparisons(condition, (comparison) => {
      const name = findName(comparison.name, [
        ...this.#names,
        ...this.#names.map((bare) => NOW + bare),
      ]);
      if (name === undefined) return comparison;
      const taken = this.#places.flatMap((place) => operandAt(trace, place, name, room) ?? []);
      const values = new Set([...(subject.parameters?.[name]?.values ?? []), ...taken]);
      if (values.size > 0) scope.set(name, [...values]);
      else scope.delete(name);
      return comparison;
    });
    return scope;
  }
}

function roomOf(condition: Condition): number {
  return Math.max(2 * conditionText(condition).length, MAX_VALUE_TEXT);
}
