import type { Language } from '.';

/** Shown in every language at once, when not even a catalogue could be fetched. */
export const NOT_LOADED: Record<Language, string> = {
  en: 'Impera could not be fetched. Check the connection and reload.',
  ro: 'Impera nu a putut fi descărcată. Verifică conexiunea și reîncarcă pagina.',
  ko: 'Impera를 가져오지 못했습니다. 연결을 확인하고 새로 고치세요.',
};
