import { CALL_LIMIT, type Reach, type Session, type ToolResult } from "../model/environment.js";

/** Walks a session the way an agent would, counting calls and noting what it could not get. */
export class Explorer {
  private readonly results = new Map<string, ToolResult>();
  private readonly misses = new Set<string>();

  constructor(private readonly session: Pick<Session, "call">) {}

  /** The result's text, unless the call was refused. A call is made once; a repeat gets the same result. */
  ask(tool: string, args: object): string | undefined {
    const call = tool + JSON.stringify(args);
    const result = this.results.get(call) ?? this.session.call(tool, args);
    this.results.set(call, result);
    return result.misuse ? undefined : result.text;
  }

  /** The result's JSON, unless the call was refused or found nothing. */
  read<Data>(tool: string, args: object): Data | undefined {
    const text = this.ask(tool, args);
    return text?.startsWith("{") || text?.startsWith("[") ? JSON.parse(text) : undefined;
  }

  miss(fact: string): void {
    this.misses.add(fact);
  }

  reach(otherCalls = 0): Reach {
    const calls = this.results.size + otherCalls;
    if (calls > CALL_LIMIT) this.miss(`It takes ${calls} tool calls, and an agent has ${CALL_LIMIT}`);
    return this.misses.size > 0 ? { outOfReach: [...this.misses] } : { calls };
  }
}
