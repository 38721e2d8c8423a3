import type { Catalogue } from '.';
import { wrongCall as en } from './en/wrong-call';
import { wrongCall as ko } from './ko/wrong-call';
import { wrongCall as ro } from './ro/wrong-call';

export type WrongCallWording = typeof en;

/** Apart from the catalogues, so that only a reader of programs fetches it. */
export const wrongCallWording = ({ language }: Catalogue): WrongCallWording =>
  ({ en, ro, ko })[language];
