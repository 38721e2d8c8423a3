import * as v from 'valibot';
import { firstFunctionIn, LANGUAGES } from '../../engines/languages';
import { breakpointsText, parseBreakpoints } from '../../subjects/breakpoints';
import { correctionsLink, readCorrections } from '../../subjects/corrections-link';
import type { Link } from '../../subjects/link';
import type { ListSource, Run } from '../../subjects/run';
import { readView, viewLink } from '../../subjects/view-link';
import { USUAL_VIEW, type Shown } from '../../subjects/view-state';
import type { Breakpoint } from '../../trace/breakpoints';
import { codeWithCall } from '../../trace/program';
import { problemOf } from '../../trace/refusal';
import { Draft, draftSchema } from './draft.svelte';
import { followLines } from '../../subjects/follow-lines';
import type { Mode } from './mode';
import { notice } from './notice.svelte';
import { unpack } from './packing';
import { isSame, programSchema, type Marked, type Program } from './programs.svelte';
import { Session } from './session.svelte';
import { datedId } from './storage';

export const linkSchema: v.GenericSchema<Link> = v.record(v.string(), v.string());

export const ownSchema = v.object({
  draft: draftSchema,
  editing: v.boolean(),
  showsList: v.boolean(),
  corrections: v.record(v.string(), v.optional(v.string())),
  /** The view that came with the editor's program, for when that is run. */
  awaited: v.optional(v.object({ program: programSchema, view: linkSchema })),
  /** Where the run is kept, how it is shown, and whether it is of the editor's program. */
  run: v.optional(v.object({ key: v.string(), view: linkSchema, isCurrent: v.boolean() })),
});

type Memory = v.InferOutput<typeof ownSchema>;

/** With the user's corrections of how its output is read, without which the verdict may differ. */
function linkTo({ run, view }: Session): Link {
  return { ...viewLink(view), ...correctionsLink(run.subject.program?.corrections) };
}

/** A run's program as the editor holds one. */
function programOf(run: Run | undefined): Program | undefined {
  const parsed = v.safeParse(programSchema, run?.subject.program);
  return parsed.success ? parsed.output : undefined;
}

function nameOfRun(run: Run): string | undefined {
  const program = programOf(run);
  return program ? firstFunctionIn(program.language, program.code) : run.subject.name;
}

/** Where a program's breakpoints are in it as it is `now`. */
function followed({ program, breakpoints }: Marked, now: Program): Breakpoint[] {
  const before = codeWithCall(program);
  const lines = before.split('\n').map((_, index) => index + 1);
  const follow = followLines(before, codeWithCall(now));
  try {
    return parseBreakpoints(breakpoints, lines).flatMap(({ site, condition }) => {
      const line = follow(Number(site));
      return line === undefined ? [] : { site: line, condition };
    });
  } catch (error) {
    // Damaged breakpoints must not keep a program from running.
    problemOf(error);
    return [];
  }
}

/** Your code: the editor, and the user's own run. */
export class OwnWork implements Mode {
  readonly draft: Draft;
  editing = $state(false);
  showsList = $state(false);
  /** What is typed beside the pasted list. */
  corrections = $state.raw({});
  readonly #carried: Run | undefined;
  #session = $state.raw<Session>();
  #awaited = $state.raw<Memory['awaited']>();
  #key = $state<string>();
  /** The run from before a reload, while it is being fetched. */
  #returning = $state.raw<Memory['run']>();

  readonly hasRun = $derived(this.#session !== undefined || this.#returning !== undefined);
  readonly session = $derived(this.editing || this.#returning ? undefined : this.#session);
  readonly showsEditor = $derived(this.editing || !this.hasRun);
  /** Whether the run is the one that the offline player carries. */
  readonly isCarried = $derived.by(
    () => this.session !== undefined && this.session.run === this.#carried,
  );

  readonly #programRun = $derived(programOf(this.session?.run));
  /** The run of what the editor holds, unless that has changed since. */
  readonly #current = $derived.by(() => {
    const { program, list } = this.#session?.run.subject ?? {};
    const { draft, showsList } = this;
    const isCurrent = showsList
      ? list?.text === draft.list &&
        JSON.stringify(list.corrections ?? {}) === JSON.stringify(this.corrections)
      : isSame(draft.program, program);
    return isCurrent ? this.#session : undefined;
  });
  /** The session that Share and Export take, which in the editor is that of its text. */
  readonly exported = $derived(this.showsEditor ? this.#current : this.session);
  readonly #awaitedView = $derived.by(() =>
    isSame(this.draft.program, this.#awaited?.program) ? this.#awaited?.view : undefined,
  );
  /** How whoever gets a link is to see the run. */
  readonly viewLink: Link = $derived(
    (this.showsEditor && this.#awaitedView) || (this.exported ? linkTo(this.exported) : {}),
  );
  /** A program leaves the address once it is opened, or a reload would undo the user's edits. */
  readonly link: Link = $derived(this.isCarried ? this.viewLink : {});

  readonly memory = $derived.by(() => {
    const [key, session, isCurrent] = [this.#key, this.#session, this.#current !== undefined];
    const run = key && session && { key, view: linkTo(session), isCurrent };
    const { draft, editing, showsList, corrections } = this;
    return {
      draft: draft.memory,
      editing,
      showsList,
      corrections,
      awaited: this.#awaited,
      run: this.#returning ?? run,
    };
  });

  constructor(carried: Run | undefined, memory?: Memory) {
    this.draft = new Draft(memory?.draft);
    this.#carried = carried;
    this.#session = carried && this.#sessionOf({ run: carried, view: USUAL_VIEW });
    this.editing = memory?.editing ?? false;
    this.showsList = memory?.showsList ?? false;
    this.corrections = memory?.corrections ?? {};
    this.#awaited = memory?.awaited;
    if (memory?.run) void this.#bringBack(memory.run);
  }

  /** The program that a link should carry: the one on the screen. */
  get program(): Program | undefined {
    if (this.showsEditor) return this.showsList ? undefined : this.draft.program;
    return this.#programRun;
  }

  /** How a link said that the output of the editor's program is to be read. */
  get awaitedCorrections(): ListSource['corrections'] {
    return readCorrections(this.#awaitedView ?? {});
  }

  async read({ program: packed, call, trace, ...link }: Link): Promise<() => void> {
    if (this.#carried && !this.#key && !this.#returning) {
      const shown = { run: this.#carried, view: readView(this.#carried, link) };
      return () => this.#session?.apply(shown);
    }
    if (trace !== undefined) {
      const run = await (await import('./served-run')).servedRun(trace);
      return () => this.open(run);
    }
    if (packed === undefined) return () => undefined;
    const program = { ...(await unpack(packed)), call };
    return () => {
      this.edit(program);
      this.#awaited = { program: this.draft.program, view: link };
      if (link.break) this.draft.mark({ program, breakpoints: link.break });
      if (LANGUAGES[program.language].needsCommand) return;
      notice.tell(
        (words) => words.yours.fromLink,
        () => this.showsEditor && !this.showsList && isSame(program, this.draft.program),
      );
    };
  }

  /** Opens a program in the editor. It does not run until the user says so. */
  edit(program: Program): void {
    this.draft.open(program);
    this.showsList = false;
    this.editing = true;
  }

  editList(list: string): void {
    this.draft.editList(list);
    this.corrections = {};
    this.showsList = true;
    this.editing = true;
  }

  /** Shows a run from a file. Its text is then what Edit leads to. */
  open(run: Run): void {
    const program = programOf(run);
    if (program) this.draft.open(program);
    else if (run.subject.list) this.draft.editList(run.subject.list.text);
    this.showsList = !program;
    this.show(run);
  }

  /** Shows a run as the user's own. Breakpoints, folding and Predict outlast an edit, but not another program. */
  show(run: Run): void {
    const breakpoints = this.#breakpointsFor(run);
    const session = (this.#session ??= this.#sessionOf({ run, view: USUAL_VIEW }));
    const awaited = this.#awaited;
    const [replaced, key] = [this.#returning?.key ?? this.#key, datedId()];
    const isOther = nameOfRun(run) !== nameOfRun(session.run);
    session.change({ breakpoints, ...(isOther && { levels: Infinity, round: undefined }) });
    session.load(run);
    this.#keepBreakpoints(session.shown);
    if (run.subject.list) this.corrections = run.subject.list.corrections ?? {};
    notice.clear();
    [this.#key, this.#returning, this.editing] = [key, undefined, false];
    // Where it cannot be kept, the next reload says so.
    import('./kept-runs').then(({ keepRun }) => keepRun(key, run, replaced)).catch(() => undefined);
    if (!awaited || !isSame(awaited.program, run.subject.program)) return;
    this.#awaited = undefined;
    try {
      session.apply({ run, view: { ...readView(run, awaited.view), breakpoints } });
    } catch {
      notice.warn((words) => words.yours.otherRun);
    }
  }

  #sessionOf(shown: Shown): Session {
    return new Session(shown, (changed) => this.#keepBreakpoints(changed));
  }

  #keepBreakpoints({ run, view }: Shown): void {
    const program = programOf(run);
    if (program) this.draft.mark({ program, breakpoints: breakpointsText(view.breakpoints) });
  }

  #breakpointsFor(run: Run): readonly Breakpoint[] {
    const [program, before] = [programOf(run), this.#session?.run.subject];
    const isAgain = program
      ? isSame(program, before?.program)
      : run.subject.list?.text === before?.list?.text;
    const marked = program && this.draft.markedIn(program);
    if (marked) return followed(marked, program);
    return (isAgain && this.#session?.breakpoints) || [];
  }

  async #bringBack(returning: NonNullable<Memory['run']>): Promise<void> {
    const { key, view, isCurrent } = (this.#returning = returning);
    const shown = await import('./kept-runs')
      .then(({ keptRun }) => keptRun(key))
      .then((run) => run && { run, view: readView(run, view) })
      .catch(() => undefined);
    if (this.#returning !== returning) return;
    this.#returning = undefined;
    if (shown) {
      [this.#session, this.#key] = [this.#sessionOf(shown), key];
    } else {
      if (isCurrent) this.#awaited ??= { program: this.draft.program, view };
      notice.warn((words) => words.yours.runNotKept);
    }
  }
}
