import type { Breakpoint } from '../trace/breakpoints';
import { checkCondition, type Scope } from '../trace/condition-check';
import { BRACKETED, conditionText, mapComparisons, parseCondition } from '../trace/conditions';
import type { Condition } from '../trace/conditions';
import { isCall, type Site, type Step, type Trace } from '../trace/model';
import { operandAt } from '../trace/operands';
import { MAX_VALUE_TEXT } from '../trace/text';
import type { Plain } from '../trace/values';
import { globalsAt, type Place } from '../trace/variables';
import { findName } from '../trace/names';
import { problemOf, Refusal, type Problem } from '../trace/refusal';
import { recordsOf } from '../trace/walk';
import type { Run, Subject } from './run';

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

/** What a site can name. Only the variables in the condition get their values, which are many. */
function scopeAt({ trace, subject }: Run, site: Site, condition: Condition): Scope {
  const places = placesAt(trace, site);
  const names = namesIn(trace, places);
  const scope = new Map(names.map((name): [string, Plain[]] => [name, []]));
  const room = Math.max(2 * conditionText(condition).length, MAX_VALUE_TEXT);
  mapComparisons(condition, (comparison) => {
    const name = findName(comparison.name, names);
    if (name === undefined) return comparison;
    const taken = places.flatMap((place) => operandAt(trace, place, name, room) ?? []);
    const values = new Set([...(subject.parameters?.[name]?.values ?? []), ...taken]);
    if (values.size > 0) scope.set(name, [...values]);
    else scope.delete(name);
    return comparison;
  });
  return scope;
}

/** A listing's name for a parameter, such as `from_`, stands for the parameter. */
function unaliased({ parameters = {} }: Subject, condition: Condition): Condition {
  return mapComparisons(condition, (comparison) => {
    const [name = comparison.name] =
      Object.entries(parameters).find(([name, { aliases }]) =>
        findName(comparison.name, [name, ...aliases]),
      ) ?? [];
    return { ...comparison, name };
  });
}

/** Written out a condition may be longer, and a link must still take it. */
const parseLinkable = (text: string): Condition =>
  parseCondition(conditionText(parseCondition(text)));

/** Reads the condition that was typed for a site, and refuses one that cannot hold there. */
export function readCondition(run: Run, site: Site, text: string): Condition {
  const condition = unaliased(run.subject, parseLinkable(text));
  return checkCondition(condition, scopeAt(run, site, condition));
}

/** Why a condition that came from a link or an earlier run cannot hold in this one. */
export function problemWith(run: Run, { site, condition }: Breakpoint): Problem | undefined {
  try {
    if (condition.length > 0) checkCondition(condition, scopeAt(run, site, condition));
    return undefined;
  } catch (error) {
    return problemOf(error);
  }
}

/** Each site is followed by its condition, whose own commas part no sites. */
export function breakpointsText(breakpoints: readonly Breakpoint[]): string {
  return breakpoints
    .flatMap(({ site, condition }) => [site, conditionText(condition).replaceAll(', ', ',') || []])
    .flat()
    .join();
}

const ITEM = new RegExp(`(?:${BRACKETED}|[^,])+`, 'g');

/** A condition need only be readable, since it may have been set in another run. */
export function parseBreakpoints(text: string, sites: readonly Site[]): Breakpoint[] {
  const named = new Map(sites.map((site) => [String(site), site]));
  const clauses = new Map<Site, string[]>();
  let latest: string[] | undefined;
  for (const item of text.match(ITEM) ?? []) {
    const site = named.get(item.trim().toLowerCase());
    if (site !== undefined) clauses.set(site, (latest = []));
    else if (latest && /[=<>≠≤≥]/.test(item)) latest.push(item);
    else throw new Refusal({ code: 'link-value', key: 'break', text: item.trim() });
  }
  return [...clauses].map(([site, parts]) => ({ site, condition: parseLinkable(parts.join()) }));
}

export function readBreakpoints({ subject }: Run, text: string | undefined): Breakpoint[] {
  return (text ? parseBreakpoints(text, subject.sites()) : []).map(({ site, condition }) => ({
    site,
    condition: unaliased(subject, condition),
  }));
}
