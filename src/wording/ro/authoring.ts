import type { AuthoringWording } from '../authoring';
import { counted, frames, number, quote } from './grammar';

const stops = (count: number): string => counted(count, 'oprire', 'opriri');

export const authoring: AuthoringWording = {
  untitled: 'Lecție fără titlu',
  copyOf: (title) => `${title} (copie)`,
  makeCopy: 'Fă o copie',
  howToStart:
    'Lecția nu are încă opriri. La Depanare sau la Codul tău, mergi la un moment pe care vrei să îl arăți și alege Predă → Adaugă o oprire, sau apasă S.',
  place: (stop, stops) => `Oprirea ${stop} din ${stops}`,
  stops: 'Opriri',
  stopCount: stops,
  flag: (stop, title) => `Oprirea ${stop}${title && `: ${title}`}`,
  predictFirst: 'Ce urmează? Alege un răspuns sau mergi înainte ca să îl vezi.',
  editLesson: 'Editează lecția',
  lessonTitle: 'Titlul lecției',
  save: 'Salvează lecția într-un fișier',
  notStored:
    'Browserul nu poate păstra această lecție. Salveaz-o într-un fișier înainte să închizi pagina.',
  goesOn: 'continuare',
  asks: 'Pune întâi o întrebare',
  outdated: 'Nu se mai potrivește cu programul',
  outdatedHint:
    'Oprirea nu are loc în programul modificat, așa că arată tot execuția veche. Ca să o repari, adaugă o oprire în execuția nouă și pune-o în locul ei.',
  editStop: 'Editează oprirea',
  moveUp: 'Mută oprirea mai sus',
  moveDown: 'Mută oprirea mai jos',
  deleteStop: 'Șterge oprirea',
  undo: 'Anulează',
  redo: 'Refă',
  stopIn: (stop, lesson) => `Oprirea ${stop} · ${lesson}`,
  title: 'Titlu',
  titleHint: 'Fără titlu, continuă oprirea dinainte',
  note: 'Notă',
  noteHint: 'Markdown: **aldin**, *cursiv*, `cod`, - liste',
  noteFull: (limit) =>
    `O notă are cel mult ${counted(limit, 'caracter', 'caractere')}, iar restul nu a fost preluat. Continuă în altă oprire.`,
  ask: 'Pune întâi o întrebare',
  nothingToAsk: 'Până la acest pas nu este nimic de prezis.',
  position: 'Locul în lecție',
  first: 'Prima',
  after: (stop, title) => `După ${stop}${title && `. ${title}`}`,
  mend: (title) => `Pune-o în locul opririi ${quote(title)}, care nu se mai potrivește`,
  useScreen: 'Folosește ce este pe ecran',
  keepOutdated: 'Păstreaz-o în execuția veche',
  openRun: 'Deschide execuția ei',
  done: 'Gata',
  edited: {
    offer: (count) => `Lecția ta are ${stops(count)} într-o versiune mai veche a acestui program.`,
    move: 'Mută în execuția nouă',
    leave: 'Lasă așa',
    done: (moved, left) =>
      `Opriri mutate în execuția nouă: ${number(moved)}.${left > 0 ? ` Fără loc în ea: ${number(left)}. Le găsești marcate la Lecție.` : ''}`,
  },
  mine: {
    title: 'Lecțiile mele',
    ours: 'Lecția din Impera',
    hint: 'Fiecare lecție pe care o scrii sau o deschizi se păstrează aici, doar în acest browser.',
    fresh: 'Lecție nouă',
  },
  exporting: {
    lesson: (title) => `Opririle din ${quote(title)}`,
    purposes: {
      slides: 'O pagină pentru fiecare oprire, de arătat ori de tipărit ca PDF.',
      gif: 'Un GIF în buclă, care trece de la o oprire la alta.',
      html: 'Un fișier care redă lecția de la prima oprire. Nu are nevoie de rețea.',
    },
    range: 'Un interval de pași',
    from: 'De la pasul',
    to: 'Până la pasul',
    size: 'Dimensiune',
    per: 'Fiecare pauză arată',
    moreOptions: 'Alte opțiuni',
    pages: (pages) => counted(pages, 'pagină', 'pagini'),
    frames: (count, seconds) => `${frames(count)} · ${number(seconds)} s`,
  },
};
