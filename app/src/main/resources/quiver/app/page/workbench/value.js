// The words for a partizan value.

import { t } from '../shell/language.js';

/**
 * @typedef {object} Measured
 * @property {string | null} value
 * @property {'L' | 'R' | 'N' | 'P'} outcome
 * @property {string} leftStop
 * @property {string} rightStop
 * @property {string} mean
 * @property {string} temperature
 * @property {string} birthday
 * @property {{temperature: string, left: string, right: string}[]} thermograph
 */

/** @param {Measured['outcome']} outcome */
export const outcomeText = (outcome) =>
  ({
    L: t('Left wins, whoever starts.', '无论谁先走，左方必胜。'),
    R: t('Right wins, whoever starts.', '无论谁先走，右方必胜。'),
    N: t('Whoever starts wins.', '先手必胜。'),
    P: t('Whoever starts loses.', '先手必败。'),
  })[outcome];

/** @param {Measured} measured */
export const thermographLabel = ({ temperature, mean }) =>
  t(
    `Thermograph: the walls meet at temperature ${temperature}, over the mean ${mean}`,
    `热图：两墙在温度 ${temperature} 处相交，均值为 ${mean}`,
  );
