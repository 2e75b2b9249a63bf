const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)\b/;

/** The paper that printers hold where this browser is set. */
export function localPaper(): 'a4' | 'letter' {
  return LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';
}
