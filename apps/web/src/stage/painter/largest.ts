/** The most pixels along a painting's longer side. */
export const LARGEST = 1400;
