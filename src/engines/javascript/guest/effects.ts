import type { Settings } from '../protocol';
import type { Heap } from './heap';
import type { Journal } from './journal';
import { Statics } from './statics';
import { definitions } from './stores';
import { Plan, Watch } from './watch';

const { stringify } = JSON;

/** Gathers what the step in the making has done. */
export class Effects {
  readonly globals: Watch;
  private output = '';
  private errors = '';
  /** Every step must be looked into, whatever its frame holds. */
  private readonly isWary: boolean;
  private readonly statics: Statics;
  private readonly definitions = definitions;

  constructor(
    private readonly journal: Journal,
    private readonly heap: Heap,
    private readonly settings: Settings,
    /** The values that the frames hold. */
    private readonly roots: () => unknown[],
  ) {
    this.globals = new Watch(heap, new Plan({ names: [], roles: [], isConstant: true }), () => []);
    this.globals.start();
    this.isWary = settings.sharesGlobals || settings.hasUnprobedStores;
    this.statics = new Statics(heap, this.globals);
  }

  get holdsOutput(): boolean {
    return this.output !== '';
  }

  print(stream: 'output' | 'errors', text: string): void {
    this[stream] += text;
    if (text) this.heap.hasChanged = true;
  }

  /** The effects of a step of the frame with these variables, as JSON, or '' if it did nothing. */
  take(watch: Watch): string {
    const { heap } = this;
    if (watch.isSettled && !heap.hasChanged && !this.isWary && !this.definitions.haveChanged)
      return '';
    const { globals, settings } = this;
    const local = watch.isSettled || watch === globals ? '' : watch.changes();
    const looks = !globals.isSettled && (watch === globals || settings.sharesGlobals);
    let global = looks ? globals.changes() : '';
    if (settings.hasUnprobedStores) heap.compareAll([...this.roots(), ...this.statics.values()]);
    if (this.definitions.haveChanged || globals.boundDefinition || settings.hasUnprobedStores) {
      this.definitions.haveChanged = globals.boundDefinition = false;
      global += this.statics.changes();
    }
    if (!(local || global || heap.hasChanged)) return '';
    heap.hasChanged = false;
    if (this.errors) {
      this.journal.note(`["stderr",${stringify(this.errors)}]`);
      this.errors = '';
    }
    const printed = this.output ? stringify(this.output) : 0;
    this.output = '';
    return `${printed},${local ? `{${local.slice(1)}}` : 0},${global ? `{${global.slice(1)}}` : 0}`;
  }
}
