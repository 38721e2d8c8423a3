import player from '../../../dist/player/player.html?raw';
import { FORMATS, planExport, type FormatName } from '../../formats';
import { defaultStride } from '../../formats/format';
import type { ExportText, Job, PictureView, Plan } from '../../formats/format';
import type { Link } from '../../hanoi/link';
import { problemOf } from '../../trace/refusal';
import { explain } from '../../wording';
import type { Session } from '../state/session.svelte';
import { settings } from '../state/settings.svelte';

/** What the dialog asks for, and what that would give. */
export class ExportRequest {
  format = $state<FormatName>('svg');
  view = $state<PictureView>('tree');
  per: Job['per'];
  /** The step that entered the call to export; empty for the whole run. */
  call = $state('');
  levels = $state('');
  blank = $state(false);
  readonly #session: Session;
  readonly #link: Link;

  /** A saved trace and the player are always whole, and the other pictures show no tree. */
  readonly takesPart = $derived(
    this.format === 'svg'
      ? this.view === 'tree'
      : this.format !== 'trace' && this.format !== 'html',
  );

  readonly outcome: { plan?: Plan; refusal?: string } = $derived.by(() => {
    const { run, cursor } = this.#session;
    const { format, view, per, blank } = this;
    const part = { call: this.call || undefined, levels: this.levels.trim() || undefined };
    const step = cursor > 0n ? String(cursor) : undefined;
    const text: ExportText = {
      ...(this.takesPart && part),
      ...(format === 'svg' && { view, step }),
      ...(format === 'slides' && { per, blank }),
    };
    const { language, moveWording, words } = settings;
    try {
      return {
        plan: planExport(run, format, text, { language, moveWording, player, opensAt: this.#link }),
      };
    } catch (error) {
      return { refusal: explain(problemOf(error), words) };
    }
  });

  /** The offline player will open at `link`. */
  constructor(session: Session, link: Link) {
    this.#link = link;
    this.#session = session;
    this.per = $state(defaultStride(session.run));
  }

  fileName(extension = FORMATS[this.format].extension): string {
    const { run, cursor } = this.#session;
    const subject = run.setup ? `hanoi-${run.setup.disks}` : 'program';
    return `${subject}${this.format === 'svg' ? `-${this.view}-${cursor}` : ''}.${extension}`;
  }
}
