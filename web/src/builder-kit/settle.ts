/** In milliseconds. A tap this soon after the screen changed was meant for the screen before. */
export const SETTLE = 350;
