import type { Catalogue } from '../catalogue';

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
};
