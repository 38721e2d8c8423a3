import { CODE_LANGUAGES, type CodeLanguage } from '../../hanoi/listings/listing';
import { readTemplate, type MoveWording } from '../../hanoi/template';
import { CATALOGUES, LANGUAGES, pickLanguage, type Catalogue, type Language } from '../../wording';
import { loadStored, store } from './storage';

export const THEMES = ['system', 'light', 'dark'] as const;
/** Stops a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30] as const;

const STORAGE_KEY = 'impera.settings';
const VERSION = 1;

interface Choices {
  readonly code: CodeLanguage;
  /** Unless chosen, the browser's. */
  readonly language: Language | undefined;
  readonly theme: (typeof THEMES)[number];
  readonly speed: (typeof SPEEDS)[number];
  /** Empty for the language's own wording. */
  readonly template: string;
  readonly labelFuture: boolean;
  readonly letterKeys: boolean;
}

function isTemplate(value: unknown): value is string {
  try {
    return typeof value === 'string' && Boolean(readTemplate(value));
  } catch {
    return false;
  }
}

/** Each setting is read by itself, so one that is damaged costs no other. */
function readChoices(stored: Record<string, unknown>): Choices {
  return {
    code: CODE_LANGUAGES.find((code) => code === stored.code) ?? 'pseudocode',
    language: LANGUAGES.find((language) => language === stored.language),
    theme: THEMES.find((theme) => theme === stored.theme) ?? 'system',
    speed: SPEEDS.find((speed) => speed === stored.speed) ?? 2,
    template: isTemplate(stored.template) ? stored.template : '',
    labelFuture: stored.labelFuture === true,
    letterKeys: stored.letterKeys !== false,
  };
}

/** The reader's own choices, remembered in their browser. */
class Settings {
  #choices = $state.raw(readChoices(loadStored('localStorage', STORAGE_KEY)));

  readonly code = $derived(this.#choices.code);
  readonly language = $derived(this.#choices.language ?? pickLanguage(navigator.languages));
  readonly words: Catalogue = $derived(CATALOGUES[this.language]);
  readonly moveWording: MoveWording = $derived(
    this.#choices.template
      ? readTemplate(this.#choices.template)
      : (move) => [this.words.narration.moveLine(move)],
  );

  get choices(): Choices {
    return this.#choices;
  }

  /** For this visit only: following someone's link must not change what the reader chose. */
  borrow(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
  }

  choose(change: Partial<Choices>): void {
    this.borrow(change);
    const stored = loadStored('localStorage', STORAGE_KEY);
    store('localStorage', STORAGE_KEY, { ...stored, ...change, version: VERSION });
  }
}

export const settings = new Settings();
