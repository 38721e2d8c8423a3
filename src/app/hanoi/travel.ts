import { diskRoutes, type TowersLayout } from '../../drawing/towers';
import { flightTime } from '../ui/flight-time';

/**
 * Flies disks to where they already are. The drawing always holds the true position and a flight
 * is only an offset from it, so cutting one short can never leave a disk in the wrong place.
 */
export class Flights {
  #last: { layout: TowersLayout; time: number } | undefined;
  #running: Animation[] = [];

  show(layout: TowersLayout, elementOf: (disk: number) => Element | null, still: boolean): void {
    const last = this.#last;
    const time = performance.now();
    this.#last = { layout, time };
    for (const flight of this.#running.splice(0)) flight.cancel();
    if (!last || still) return;
    const duration = flightTime(time - last.time);
    if (!duration) return;

    for (const [disk, route] of diskRoutes(last.layout, layout)) {
      const keyframes = route.map(([x, y]) => ({
        translate: `${x}px ${y}px`,
        easing: 'ease-in-out',
      }));
      const flight = elementOf(disk)?.animate(keyframes, duration);
      if (flight) this.#running.push(flight);
    }
  }
}
