import { InputError } from "../model/errors.js";

/** A mistake in a plug-in's own code, which its author can mend. */
export class PluginError extends InputError {
  constructor(cause: string, fix: string) {
    super({ cause, fix });
  }
}
