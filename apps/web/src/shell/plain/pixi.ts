// All of PixiJS, as a mod's scene imports it. The content security policy allows no `eval`.
import 'pixi.js/unsafe-eval';
import 'pixi.js/events';

export * from 'pixi.js';
