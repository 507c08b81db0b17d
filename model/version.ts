/** Part of every task's identity. A test holds it equal to the version in package.json. */
export const VERSION = "0.2.0";
