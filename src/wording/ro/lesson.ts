import type { LessonWording } from '../lessons';

export const lesson: LessonWording = {
  title: 'Divide et impera',
  place: (scene, scenes) => `Scena ${scene} din ${scenes}`,
  scenesLabel: 'Scene',
  next: 'Înainte',
  previous: 'Înapoi',
  scenes: {
    legend: {
      title: 'Legenda',
      text: [
        'Într-un templu sunt trei turnuri, iar pe primul stau opt discuri de aur, fiecare mai mic decât cel de sub el. Călugării trebuie să le ducă pe toate pe al doilea turn.',
        'Unii spun că discurile sunt 64 și că lumea se sfârșește la ultima mutare. Avem de ce să ne temem?',
      ],
    },
    rules: {
      title: 'Regulile',
      text: [
        'Se mută câte un disc, mereu cel din vârful tijei. Un disc mare nu se pune niciodată peste unul mai mic.',
        'A treia tijă este de manevră: pe ea discurile pot aștepta.',
      ],
    },
    try: {
      title: 'Încearcă și tu',
      text: [
        'Du trei discuri pe B din cât mai puține mutări.',
        'Urmărește discul cel mare. Unde trebuie să fie celelalte două în clipa în care se mută?',
      ],
    },
    split: {
      title: 'Împarte în trei',
      text: [
        'Să presupunem că un prieten știe deja să mute șapte discuri. Atunci cu opt e ușor.',
        'Prietenul mută șapte pe tija de manevră. Tu muți discul cel mare pe destinație. Prietenul le mută pe cele șapte peste el.',
      ],
    },
    legal: {
      title: 'De ce este permis',
      text: [
        'Prietenul face la fel cu șapte discuri și roagă pe altcineva să mute șase.',
        'Discurile estompate sunt mai mari decât toate cele mutate, deci peste ele poate sta orice. Pentru problema mică ele sunt doar podea, așa că are toate trei tijele la dispoziție.',
      ],
    },
    base: {
      title: 'Cazul de bază',
      text: [
        'Fiecare ajutor primește cu un disc mai puțin, deci șirul se termină: un singur disc se mută direct.',
        'Acesta este cazul de bază. El încheie doar propriul apel; cel care l-a chemat continuă.',
      ],
    },
    frames: {
      title: 'Cadru cu cadru',
      text: [
        'Fiecare apel primește un cadru cu propriile n, from, to și aux. Tijele își păstrează numele, dar rolurile lor se schimbă de la un cadru la altul.',
        'Apelantul așteaptă pe stivă, iar cadrul lui ține minte de unde reia.',
      ],
    },
    count: {
      title: 'Numărăm mutările',
      text: [
        'Un disc cere o mutare, iar n discuri cer de două ori mutările pentru n − 1, plus una.',
        'Așadar fiecare nivel al arborelui se dublează, iar suma este 2ⁿ − 1. Opt discuri cer 255 de mutări. Cu una pe secundă, 64 de discuri cer circa 585 de miliarde de ani.',
      ],
    },
    shortest: {
      title: 'Mai scurt nu se poate',
      text: [
        'În orice soluție discul cel mare trebuie mutat. Înainte de prima lui mutare, toate celelalte trebuie duse pe o singură altă tijă. După ultima, trebuie aduse toate peste el.',
        'Adică problema mică de două ori și încă o mutare: exact cât face metoda noastră.',
      ],
    },
    method: {
      title: 'Divide et impera',
      text: [
        'Împarte problema în altele mai mici, de același fel. Rezolvă fiecare printr-un apel. Combină rezultatele. Oprește-te la un caz de bază.',
        'Încrederea în apelul mai mic este inducție: metoda e corectă pentru 1, iar dacă e corectă pentru n − 1, e corectă și pentru n.',
      ],
    },
    factorial: {
      title: 'Rezultatele se întorc',
      text: [
        'Apelurile din Hanoi doar mută discuri. Cele mai multe apeluri întorc și o valoare: n! este (n − 1)! înmulțit cu n.',
        'La coborâre nu se înmulțește nimic și toate cadrele așteaptă. La urcare fiecare primește un rezultat, îl înmulțește și îl dă mai departe.',
      ],
    },
    'merge-sort': {
      title: 'Înjumătățirea merită',
      text: [
        'Sortarea prin interclasare împarte lista în jumătăți, sortează fiecare printr-un apel și le combină interclasându-le.',
        'În Hanoi problema scade cu unu, deci adâncimea este n. Prin înjumătățire este doar log₂ n: un milion de numere cer 20 de niveluri.',
        'Fiecare dintre aceste niveluri interclasează o dată toate cele n numere, deci lucrul crește ca n log n.',
      ],
    },
    'binary-search': {
      title: 'O jumătate ajunge',
      text: [
        'Într-o listă sortată, o privire la mijloc arată în care jumătate poate fi valoarea căutată. Căutarea binară o lasă pe cealaltă necitită.',
        'Este un singur apel pe nivel, cu puțin lucru în fiecare: cam log₂ n apeluri în total. Dintr-un milion de numere, se uită la cel mult 20.',
      ],
    },
    mistake: {
      title: 'Găsește greșeala',
      text: [
        'O linie din acest program este greșită. Parcurge-l pas cu pas: care este prima mutare pe care nu ai fi făcut-o?',
      ],
      answer:
        'Prima abatere este mutarea 3: al doilea apel primește tijele în ordine greșită. Abia mutarea 5 încalcă o regulă.',
    },
  },
};
