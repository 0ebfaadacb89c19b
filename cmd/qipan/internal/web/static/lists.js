// What Safari 15 lacks of the newer methods of arrays.

/**
 * @template T
 * @param {readonly T[]} list
 * @returns {T | undefined}
 */
export const lastOf = (list) => list[list.length - 1];

/**
 * @template T
 * @param {readonly T[]} list
 * @param {(item: T) => boolean} fits
 */
export const lastIndexWhere = (list, fits) => list.map(fits).lastIndexOf(true);
