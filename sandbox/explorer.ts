import { CALL_LIMIT, type Reach, type ToolResult } from "../model/environment.js";
import type { Reply } from "./toolbox.js";

/** A program that only reads the data can be given it as it is, and not printed and parsed again. */
interface Explored {
  call(tool: string, args: object): ToolResult | Reply;
}

/** Walks a session the way an agent would, counting calls and noting what it could not get. */
export class Explorer {
  private readonly results = new Map<string, ToolResult | Reply>();
  private readonly misses = new Set<string>();

  constructor(private readonly session: Explored) {}

  /** A call is made once; a repeat gets the same result. */
  private resultOf(tool: string, args: object): Exclude<Reply, { refused: string }> | undefined {
    const call = tool + JSON.stringify(args);
    const result = this.results.get(call) ?? this.session.call(tool, args);
    this.results.set(call, result);
    return "refused" in result || ("misuse" in result && result.misuse) ? undefined : result;
  }

  /** The result's text, unless the call was refused. */
  ask(tool: string, args: object): string | undefined {
    const result = this.resultOf(tool, args);
    return result && ("text" in result ? result.text : JSON.stringify(result.data));
  }

  /** The result's JSON, unless the call was refused or found nothing. */
  read<Data>(tool: string, args: object): Data | undefined {
    const result = this.resultOf(tool, args);
    if (result && "data" in result) return result.data as Data;
    return result?.text.startsWith("{") || result?.text.startsWith("[") ? JSON.parse(result.text) : undefined;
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
