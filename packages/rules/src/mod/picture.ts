import * as z from 'zod';

const MOST_CHARACTERS = 100_000;

/** An SVG document that a browser will show as an image. */
export function svgSchema(mostCharacters: number = MOST_CHARACTERS): z.ZodString {
  return z
    .string()
    .max(mostCharacters)
    .regex(
      /<svg\s[^>]*xmlns=["']http:\/\/www\.w3\.org\/2000\/svg["']/,
      'expected <svg xmlns="http://www.w3.org/2000/svg" …',
    );
}

/** An SVG document that a browser can also scale. */
export function pictureSchema(mostCharacters?: number): z.ZodString {
  return svgSchema(mostCharacters).regex(/<svg\s[^>]*viewBox=/, 'expected an <svg> with a viewBox');
}
