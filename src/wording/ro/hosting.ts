import { MAX_DEPTH } from '../../trace/model';
import type { Catalogue } from '../catalogue';
import { number } from './grammar';

const AGAIN = 'Verifică conexiunea și apasă Rulează ca să încerci din nou.';

export const hosting: Catalogue['hosting'] = {
  fullScreen: 'Ecran complet',
  leaveFullScreen: 'Ieși din ecranul complet',
  tryAgain: 'Încearcă din nou',
  mayBeUpdated: 'Dacă conexiunea este bună, poate că site-ul a fost actualizat: reîncarcă pagina.',
  notDownloaded: {
    unreachable: (language) => `${language} nu a putut fi descărcat. ${AGAIN}`,
    stalled: (language) => `Descărcarea pentru ${language} s-a blocat. ${AGAIN}`,
    cut: (language) => `Descărcarea pentru ${language} s-a întrerupt. ${AGAIN}`,
    missing: (language, path) =>
      `${language} nu a putut fi descărcat: site-ul nu a trimis ${path}. Apasă Rulează ca să încerci din nou sau reîncarcă pagina, dacă site-ul a fost actualizat.`,
  },
  outOfStack: (depth) =>
    `Motorul a rămas aici fără stivă, înainte de adâncimea maximă obișnuită (${number(MAX_DEPTH)}), așa că execuția a fost oprită. Execuția este păstrată până la adâncimea ${number(depth)}.`,
};
