// The first two are the format's. docs/limits.md states them all for users.
export const maxPolygons = 32;
export const maxPoints = 32;

/** Other servers send longer idents than the 63 bytes of this project's. */
export const maxIdentLength = 255;
/** The server counts on the latest 1,024 being held, besides what is shown. */
export const maxCachedGraphics = 2048;

export const maxHistoryLines = 200;
export const maxUndoSteps = 100;
export const maxFileBytes = 32 * 1024 * 1024;
export const maxAnswerMs = 5000;
