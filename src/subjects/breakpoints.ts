import type { Breakpoint } from '../trace/breakpoints';
import { checkCondition } from '../trace/condition-check';
import { BRACKETED, conditionText, mapComparisons, parseCondition } from '../trace/conditions';
import type { Condition } from '../trace/conditions';
import type { Site } from '../trace/model';
import { findName } from '../trace/names';
import { problemOf, Refusal, type Problem } from '../trace/refusal';
import type { Run, Subject } from './run';
import { SiteScope } from './site-scope';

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
const parseLinkable = (text: string, variables?: readonly string[]): Condition =>
  parseCondition(conditionText(parseCondition(text, variables)));

/** Reads the condition that was typed for a site, and refuses one that cannot hold there. */
export function readCondition(run: Run, site: Site, text: string): Condition {
  const scope = new SiteScope(run, site);
  const condition = scope.inPresentTense(
    unaliased(run.subject, parseLinkable(text, scope.variables)),
  );
  return checkCondition(condition, scope.of(condition));
}

/** Why a condition that came from a link or an earlier run cannot hold in this one. */
export function problemWith(run: Run, { site, condition }: Breakpoint): Problem | undefined {
  try {
    if (condition.length > 0) checkCondition(condition, new SiteScope(run, site).of(condition));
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
