import type { Attachment } from 'svelte/attachments';
import { boxAt, type Spot } from '../../drawing/data/sketch';
import { label, type Mark } from '../../drawing/marks';
import { movesAt } from '../../subjects/pictures/data/moves';
import type { Trace } from '../../trace/model';
import { flightTime } from '../ui/flight-time';

interface Journey {
  /** Hides the item where it already is, until it arrives. */
  readonly cover: readonly Mark[];
  readonly marks: readonly Mark[];
  readonly fly: Attachment<SVGGElement>;
}

/** Flies items over a picture that already shows where they end, so a flight may be cut short. */
export class Journeys {
  current = $state.raw<readonly Journey[]>([]);
  #last: { trace: Trace; step: number; time: number } | undefined;

  show(trace: Trace, step: number, spots: ReadonlyMap<string, Spot>, isStill: boolean): void {
    const [last, time] = [this.#last, performance.now()];
    this.#last = { trace, step, time };
    const isNext = last?.trace === trace && Math.abs(step - last.step) === 1;
    const duration = isNext && !isStill ? flightTime(time - last.time) : undefined;
    if (!last || !duration) return void (this.current = []);
    const isBack = step < last.step;
    this.current = movesAt(trace, Math.max(step, last.step)).flatMap(({ from, to, text }) => {
      const [start, end] = (isBack ? [to, from] : [from, to]).map((place) => spots.get(place));
      if (!start || !end) return [];
      const [across, down] = [start.x - end.x, start.y - end.y];
      // The two of a swap pass on either side.
      const arc = down === 0 ? Math.sign(across) * end.height : 0;
      const keyframes = [
        [across, down],
        [across / 2, down / 2 + arc],
        [0, 0],
      ].map(([x, y]) => ({ translate: `${x}px ${y}px` }));
      const fly: Journey['fly'] = (element) => {
        const flight = element.animate(keyframes, { duration, easing: 'ease-in-out' });
        flight.onfinish = () => (this.current = []);
        return () => flight.cancel();
      };
      const marks = [boxAt(end, 3, 'written'), label(end.x, end.y, text, end.height / 2, 'bold')];
      return { cover: isBack ? [] : [boxAt(end, 2, 'outlined')], marks, fly };
    });
  }
}
