/** Runs in a page before its scripts, as `before`. */
export function withoutWebGl(): void {
  const { getContext } = Object.getOwnPropertyDescriptors(HTMLCanvasElement.prototype);
  HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, ...args: [string]) {
    return args[0].includes('webgl') ? null : Reflect.apply(getContext.value!, this, args);
  } as HTMLCanvasElement['getContext'];
}
