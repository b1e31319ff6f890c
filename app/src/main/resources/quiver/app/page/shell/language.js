let current = navigator.language.startsWith('zh') ? 'zh' : 'en';

/** @returns {string} `en` or `zh` */
export function language() {
  return current;
}

/** @param {string} chosen */
export function setLanguage(chosen) {
  current = chosen === 'zh' ? 'zh' : 'en';
  document.documentElement.lang = current === 'zh' ? 'zh-Hans' : 'en';
}

/**
 * @param {string} english
 * @param {string} chinese
 */
export function t(english, chinese) {
  return current === 'zh' ? chinese : english;
}

/** @param {number} count */
export const moveCount = (count) => t(count === 1 ? '1 move' : `${count} moves`, `${count} 步`);
