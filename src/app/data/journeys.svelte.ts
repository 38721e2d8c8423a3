import type { Attachment } from 'svelte/attachments';
import { cellJourney, type Journey } from '../../drawing/data/journey';
import type { Spot } from '../../drawing/data/sketch';
import { movesAt } from '../../subjects/pictures/data/moves';
import type { Trace } from '../../trace/model';
import { flightTime } from '../ui/flight-time';

interface Flown extends Omit<Journey, 'route'> {
  readonly fly: Attachment<SVGGElement>;
}

/** Flies items over a picture that already shows where they end, so a flight may be cut short. */
export class Journeys {
  current = $state.raw<readonly Flown[]>([]);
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
      const { route, cover, marks } = cellJourney(start, end, text);
      const keyframes = route.map(([x, y]) => ({ translate: `${x}px ${y}px` }));
      const fly: Flown['fly'] = (element) => {
        const flight = element.animate(keyframes, { duration, easing: 'ease-in-out' });
        flight.onfinish = () => (this.current = []);
        return () => flight.cancel();
      };
      return { cover: isBack ? [] : cover, marks, fly };
    });
  }
}
