import * as v from 'valibot';
import { THEMES as FIXED_THEMES } from '../../drawing/palette';
import { moveWordingOf, READER_ENTRIES, USUAL_LISTING, type Reader } from '../../subjects/reader';
import { FETCH_CATALOGUE, LANGUAGES, pickLanguage, type Catalogue } from '../../wording';
import { loadStored, store } from './storage';

export const THEMES = ['system', ...FIXED_THEMES] as const;
/** Stops a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30] as const;

const STORAGE_KEY = 'impera.settings';
const VERSION = 1;

/** Each setting is read by itself, so one that is damaged costs no other. */
const choicesSchema = v.object({
  ...READER_ENTRIES,
  /** Unless chosen, the browser's. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  speed: v.fallback(v.picklist(SPEEDS), 2),
  letterKeys: v.fallback(v.boolean(), true),
});

type Choices = v.InferOutput<typeof choicesSchema>;

/** The reader's own choices, remembered in their browser. Nothing can be shown before `fetchWords`. */
class Settings {
  #choices = $state.raw(
    loadStored('localStorage', STORAGE_KEY, choicesSchema) ?? v.parse(choicesSchema, {}),
  );
  #codeIsBorrowed = $state(false);
  #words = $state.raw<Catalogue>();

  readonly words = $derived(this.#words as Catalogue);
  readonly reader: Reader = $derived({
    words: this.words,
    listing: this.#choices.code,
    moveWording: moveWordingOf(this.#choices.template, this.words),
    labelFuture: this.#choices.labelFuture,
  });
  /** The keys that a link needs, to be read as the page is now. */
  readonly link = $derived({
    code:
      this.#codeIsBorrowed || this.#choices.code !== USUAL_LISTING ? this.#choices.code : undefined,
    lang: this.#choices.language,
  });

  get choices(): Choices {
    return this.#choices;
  }

  /** For this visit only: following someone's link must not change what the reader chose. */
  borrow(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    if (change.code) this.#codeIsBorrowed = true;
  }

  choose(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    if (change.code) this.#codeIsBorrowed = false;
    const stored = loadStored('localStorage', STORAGE_KEY, v.looseObject({}));
    store('localStorage', STORAGE_KEY, { ...stored, ...change, version: VERSION });
  }

  /** Turns the page to the language that is now chosen, once its catalogue is here. */
  async fetchWords(): Promise<void> {
    const { language } = this.#choices;
    const words = await FETCH_CATALOGUE[language ?? pickLanguage(navigator.languages)]();
    if (language === this.#choices.language || !this.#words) this.#words = words;
  }
}

export const settings = new Settings();
