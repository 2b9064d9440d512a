// Every sentence of the pages passes through here, whole and with named slots.

/** @type {(sentence: string, slots?: Record<string, string | number>) => string} */
export const say = (sentence, slots = {}) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));
