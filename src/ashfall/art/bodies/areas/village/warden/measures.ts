/** The shield's size about its middle, in metres. */
export const DOOR = { halfWidth: 0.44, halfHeight: 0.86 };
