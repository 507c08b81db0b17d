"""An Inspect task over a planforge Hugging Face export. `planforge serve` supplies the tools and the score."""

import asyncio
import json
import os
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem
from inspect_ai.scorer import Score, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, TaskState, solver
from inspect_ai.tool import mcp_connection, mcp_server_http

TOKEN = os.environ.get("PLANFORGE_TOKEN")
AUTHORIZATION = {"Authorization": f"Bearer {TOKEN}"} if TOKEN else {}


async def post(url: str, body: dict, headers: dict | None = None) -> dict:
    request = Request(url, json.dumps(body).encode(), {**AUTHORIZATION, **(headers or {})})

    def send() -> dict:
        try:
            with urlopen(request, timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            raise RuntimeError(f"{url} answered {error.code}: {error.read().decode()}") from None

    return await asyncio.to_thread(send)


@solver
def play(server: str):
    """Opens an episode for the sample, and lets the model use its tools over MCP."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        seeded = await post(f"{server}/seed_session", {"id": state.sample_id})
        state.store.set("episode", seeded["episode"])
        state.messages.insert(0, ChatMessageSystem(content=seeded["system"]))
        tools = mcp_server_http(url=f"{server}/mcp?episode={seeded['episode']}", headers=AUTHORIZATION, timeout=60)
        async with mcp_connection(tools):
            state.tools = await tools.tools()
            # By default Inspect cuts a tool's result at 16 kB, which would hide products and trains.
            return await generate(state, max_tool_output=10_000_000)

    return solve


@scorer(metrics=[mean(), stderr()])
def reward(server: str):
    async def score(state: TaskState, target: Target) -> Score:
        answer = state.output.completion
        response = {"output": [{"type": "message", "role": "assistant", "content": answer}]}
        verified = await post(f"{server}/verify", {"response": response}, {"Episode-Id": state.store.get("episode")})
        return Score(value=verified["reward"], answer=answer, metadata={"calls": verified["calls"]})

    return score


@task
def planforge(export: str, server: str = "http://127.0.0.1:8765", split: str = "*") -> Task:
    """`export` is the absolute path of the folder that `server` serves."""
    files = sorted(Path(export).glob(f"data/*/{split}.jsonl"))
    if not files:
        raise FileNotFoundError(f"There is no data/*/{split}.jsonl in {Path(export).resolve()}")
    samples = []
    for file in files:
        with file.open(encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                samples.append(Sample(row["input"], target=row["target"], id=row["id"], metadata=json.loads(row["metadata"])))
    # Room for 400 calls, each with its result, and a last message.
    return Task(dataset=samples, solver=play(server), scorer=reward(server), message_limit=810)
