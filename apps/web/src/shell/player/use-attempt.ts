import { useRef, useState } from 'preact/hooks';
import { describeError } from '../failure.ts';

export interface Attempt {
  readonly running: boolean;
  /** Why the last one failed, or empty. */
  readonly problem: string;
  /** Does nothing while another is running. */
  readonly run: (task: () => Promise<void>) => void;
}

/** For a task whose failure has to stay on the page, because it says what to do next. */
export function useAttempt(describe: (error: unknown) => string = describeError): Attempt {
  const [state, setState] = useState({ running: false, problem: '' });
  const isRunning = useRef(false);
  function finish(problem: string): void {
    isRunning.current = false;
    setState({ running: false, problem });
  }
  function run(task: () => Promise<void>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ running: true, problem: '' });
    task().then(
      () => finish(''),
      (error: unknown) => finish(describe(error)),
    );
  }
  return { ...state, run };
}
