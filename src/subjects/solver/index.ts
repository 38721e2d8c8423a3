import { moveFindings } from '../../hanoi/findings';
import { invocationOf, partAt, resumeSite, rolesOfPegs } from '../../hanoi/frames';
import { aliasesOf, printListing } from '../../hanoi/listings';
import type { CodeLanguage } from '../../hanoi/listings/listing';
import { solverMoves } from '../../hanoi/moves';
import { questionBy, questionsFor } from '../../hanoi/questions';
import type { Setup } from '../../hanoi/setup';
import { goalOf, moveAt, moveIn, solve } from '../../hanoi/solver';
import { isCorrect, parametersOf, partsOf, sitesOf, type SolverSite } from '../../hanoi/variant';
import { keepingLast } from '../../trace/lists';
import { callText } from '../../trace/text';
import { runningFrame, seekOutput } from '../../trace/position';
import { runawayFindings } from '../findings';
import type { Run, Sheet, Subject } from '../run';
import { viewsWithout } from '../view-state';
import { nameGoal, narrateBlock, narrateStep } from './narration';
import { wordQuestion } from './questions';
import { byInitials } from './terse';

function sheetOf(setup: Setup, language: CodeLanguage): Sheet {
  const listing = printListing(setup, language);
  return { ...listing, language, lineOf: (site) => listing.lineOf.get(site as SolverSite) ?? 1 };
}

export function runSolver(setup: Setup): Run {
  const { disks, pegs, variant } = setup;
  const trace = solve(setup);
  const moves = solverMoves(trace, setup);
  const findings = [...moveFindings(moves, variant), ...runawayFindings(trace)];
  const subject: Subject = {
    name: `hanoi-${disks}`,
    views: viewsWithout({
      diagnosis: findings.length === 0 && moves.diagnosis.verdict === 'optimal',
      data: true,
      cost: true,
      counting: disks === 0 || !isCorrect(variant),
    }),
    sites: () => sitesOf(variant),
    parameters: Object.fromEntries(
      parametersOf(variant).map((role) => [role, { aliases: aliasesOf(role), values: pegs }]),
    ),
    output: {
      total: ({ views }) => views.output.total(moves.count),
      countBy: moves.madeBy,
      textOf: (line, _, wording) => wording(moveAt(seekOutput(trace, line))).join(String(line)),
      stepOf: moves.stepOf,
    },
    findings,
    sharesRecords: true,
    moves,
    moveIn,
    sheet: keepingLast((language) => sheetOf(setup, language)),
    resumeSite: (frame) => resumeSite(setup, frame),
    narrate: (position, words, asBlock) =>
      asBlock
        ? narrateBlock(setup, runningFrame(position), words)
        : narrateStep(setup, position, words, moves),
    questions: keepingLast((seed) =>
      questionsFor(trace, setup, seed).map((question) => wordQuestion(pegs, question)),
    ),
    questionBy: keepingLast((step) => {
      const question = questionBy(trace, setup, step);
      return question && wordQuestion(pegs, question);
    }),
    title: callText,
    label: (call, short) => ({
      text: short ? Object.values(call.args).slice(1).join(',') : callText(call),
      badge: goalOf(setup, call).n,
    }),
    purpose(call, site, { narration, views }) {
      const goal = nameGoal(pegs, goalOf(setup, call));
      const now = partAt(site);
      const parts = now === 'base' ? [now] : partsOf(variant);
      return {
        sentence: goal.n > 0 ? narration.goal(goal) : undefined,
        parts: parts.map((part) => ({ name: views.stack.parts[part], current: part === now })),
      };
    },
    bindings(frame) {
      const invocation = invocationOf(setup, frame);
      if (!invocation) return [];
      return [
        { binding: 'n ← n − 1', value: String(invocation.goal.n) },
        ...invocation.pegs.map(({ parameter, expression, peg }) => ({
          binding: `${parameter} ← ${expression}`,
          value: pegs[peg],
        })),
      ];
    },
    reach(call) {
      const goal = goalOf(setup, call);
      return { disks: goal.n, roles: rolesOfPegs(setup, goal) };
    },
  };
  return { trace, subject: { ...subject, terse: byInitials(pegs, subject) } };
}
