/** The little that the tests ask of a browser. Clicks and keys are real input, not scripted events. */
export interface Driver {
  goto: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** The value of a JavaScript expression in the page. */
  evaluate: <T>(expression: string) => Promise<T>;
  click: (selector: string) => Promise<void>;
  /** Types into a field, and presses Enter. */
  submit: (selector: string, text: string) => Promise<void>;
  screenshot: () => Promise<Buffer>;
  close: () => Promise<void>;
}
