import type { Settings } from '../protocol';
import type { Heap } from './heap';
import type { Journal } from './journal';
import { Statics } from './statics';
import { definitions } from './stores';
import { Plan, Watch } from './watch';

export const NO_EFFECTS = '0,0,0';
const { stringify } = JSON;

/** Gathers what the step in the making has done. */
export class Effects {
  readonly globals: Watch;
  output = '';
  errors = '';
  /** After `take`: whether the step did anything, counting writes and standard error. */
  wereAny = false;
  private readonly statics: Statics;
  private changesSeen = 0;

  constructor(
    private readonly journal: Journal,
    private readonly heap: Heap,
    private readonly settings: Settings,
    /** The values that the frames hold. */
    private readonly roots: () => unknown[],
  ) {
    this.globals = new Watch(heap, new Plan({ names: [], roles: [], isConstant: true }), () => []);
    this.statics = new Statics(heap, this.globals);
  }

  /** The effects of a step of the frame with these variables, as JSON. */
  take(watch: Watch): string {
    const { globals, heap, settings } = this;
    const local = watch.isSettled || watch === globals ? '' : watch.changes();
    const looks = !globals.isSettled && (watch === globals || settings.sharesGlobals);
    let global = looks ? globals.changes() : '';
    if (settings.hasUnprobedStores) {
      heap.compareAll([...this.roots(), ...this.statics.values()]);
      definitions.stores++;
    }
    if (
      definitions.stores > 0 &&
      definitions.stores + globals.definitionChanges !== this.changesSeen
    ) {
      this.changesSeen = definitions.stores + globals.definitionChanges;
      global += this.statics.changes();
    }
    this.wereAny = heap.hasChanged;
    heap.hasChanged = false;
    if (this.errors) {
      this.journal.note(`["stderr",${stringify(this.errors)}]`);
      this.errors = '';
      this.wereAny = true;
    }
    if (!(local || global || this.output)) return NO_EFFECTS;
    this.wereAny = true;
    const printed = this.output ? stringify(this.output) : 0;
    this.output = '';
    return `${printed},${local ? `{${local.slice(1)}}` : 0},${global ? `{${global.slice(1)}}` : 0}`;
  }
}
