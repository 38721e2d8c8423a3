import { latestStep } from '../../trace/position';
import type { Direction } from '../../trace/search';
import type { Catalogue } from '../../wording';
import type { AppState } from '../state/app.svelte';
import type { Session } from '../state/session.svelte';
import { freeKey } from '../ui/keyboard';

export type CommandName = keyof Catalogue['controls']['commands'];

interface Command {
  /** A `KeyboardEvent.key`, in capitals if it is a letter, after `Shift+` if that is held. */
  readonly key: string;
  /** Which way it goes through the run, if it does. */
  readonly direction?: Direction;
  readonly run: (app: AppState) => void;
}

/** A command that moves the cursor, and so pauses play. */
function motion(
  key: string,
  direction: Direction,
  move: (session: Session, direction: Direction) => void,
): Command {
  return {
    key,
    direction,
    run({ session }) {
      if (!session) return;
      session.playing = false;
      move(session, direction);
    },
  };
}

function toggleBreakpoint({ session }: AppState): void {
  if (session?.selected) session.toggleBreakpoint(latestStep(session.selected).site);
}

/** Buttons, keys and the list of keys all come from this table. */
export const COMMANDS: Record<CommandName, Command> = {
  into: motion('ArrowRight', 1, (session, direction) => session.step(direction)),
  back: motion('ArrowLeft', -1, (session, direction) => session.step(direction)),
  over: motion('ArrowDown', 1, (session, direction) => session.over(direction)),
  reverseOver: motion('Shift+ArrowDown', -1, (session, direction) => session.over(direction)),
  out: motion('ArrowUp', 1, (session, direction) => session.out(direction)),
  reverseOut: motion('Shift+ArrowUp', -1, (session, direction) => session.out(direction)),
  advance: motion('PageDown', 1, (session, direction) => session.advance(direction)),
  retreat: motion('PageUp', -1, (session, direction) => session.advance(direction)),
  start: motion('Home', -1, (session) => session.goTo(1n)),
  end: motion('End', 1, (session) => session.goTo(session.steps)),
  continue: motion('C', 1, (session, direction) => session.resume(direction)),
  reverseContinue: motion('Shift+C', -1, (session, direction) => session.resume(direction)),
  play: { key: ' ', run: ({ session }) => session?.togglePlay() },
  breakpoint: { key: 'B', run: toggleBreakpoint },
  more: { key: 'G', run: (app) => (app.popup = app.session && 'more') },
  addStop: { key: 'S', run: (app) => (app.popup = app.canAddStop ? 'add-stop' : undefined) },
  present: { key: 'P', run: (app) => app.present(!app.presenting) },
  help: { key: '?', run: (app) => (app.popup = 'help') },
};

export function runKey(event: KeyboardEvent, app: AppState): void {
  const key = freeKey(event);
  const command = Object.values(COMMANDS).find((command) => command.key === key);
  // A pop-up that is still being fetched is about to take the keys.
  if (!command || app.popup) return;
  event.preventDefault();
  command.run(app);
}
