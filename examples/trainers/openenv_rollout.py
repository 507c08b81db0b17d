"""Plays one episode through OpenEnv's client, on a task that `planforge serve` makes on demand."""

import argparse
import json
import os

from openai import OpenAI
from openenv import GenericEnvClient


def rollout(env, llm: OpenAI, model: str, **task):
    """`task` is a `domain`, `difficulty` and `seed`, or a stored task's `id`. Returns the last step's result."""
    start = env.reset(**task).observation
    messages = [{"role": "system", "content": start["system"]}, {"role": "user", "content": start["question"]}]

    def call(name, arguments):
        return env.step({"type": "call_tool", "tool_name": name, "arguments": arguments})

    for _ in range(400):
        reply = llm.chat.completions.create(model=model, messages=messages, tools=start["available_tools"])
        message = reply.choices[0].message
        messages.append(message.model_dump(exclude_none=True))
        if not message.tool_calls:
            break
        for tool_call in message.tool_calls:
            result = call(tool_call.function.name, tool_call.function.arguments)
            if result.done:
                return result
            messages.append({"role": "tool", "tool_call_id": tool_call.id, "content": result.observation["result"]})
    return call("submit_answer", {"answer": message.content})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--server", default="http://127.0.0.1:8765")
    parser.add_argument("--domain", default="shopping")
    parser.add_argument("--difficulty", default="standard")
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    token = os.environ.get("PLANFORGE_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else None
    with GenericEnvClient(base_url=args.server, headers=headers, message_timeout_s=600).sync() as env:
        result = rollout(env, OpenAI(), args.model, domain=args.domain, difficulty=args.difficulty, seed=args.seed)
    print(json.dumps(result.metadata))
