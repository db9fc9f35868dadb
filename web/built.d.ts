// The build defines these.

/** Whether the engine has its readers. Without them, the parts of the shim that serve them go. */
declare const OPENS_FILES: boolean;
/** The bundle of main.js, once it has been run. */
declare const shim: {
  run(module: WebAssembly.Module, stop: import('./main.js').Stop): Promise<void>;
};
/** The text of page.html, with its script. */
declare const TEMPLATE: string;
/** Whether the game calls printf or its kin. */
declare const PRINTS: boolean;
