// The build defines these.

/** Whether the engine has its readers. Without them, the parts of the shim that serve them go. */
declare const OPENS_FILES: boolean;
/** The text of page.html. */
declare const TEMPLATE: string;
