/** No answer could be had, even after retries. It says nothing about the model or the task, so never score it. */
export class ModelUnavailable extends Error {
  override readonly name = "ModelUnavailable";
  /** `quota`: the account is empty. `throttled`: a rate limit. `outage`: no connection, a time-out or a server error. */
  readonly reason: "quota" | "throttled" | "outage";

  constructor(reason: ModelUnavailable["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

/** The server answered this request, but with nothing usable. Another request may do better. */
export class BadReply extends Error {
  override readonly name = "BadReply";
  /** `refused`: the server would not take the request, as when it is too long for the model's context. */
  readonly reason: "empty" | "cut-off" | "malformed" | "refused";

  constructor(reason: BadReply["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}
