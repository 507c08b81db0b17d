# A small chat model, and llama.cpp's server to run it, for tests/support/real-model.ts.
export PLANFORGE_CACHE="${PLANFORGE_CACHE:-$HOME/.cache/planforge}"

(
  set -e
  mkdir -p "$PLANFORGE_CACHE"
  if ! command -v llama-server >/dev/null && [ ! -x "$PLANFORGE_CACHE/llama.cpp/bin/llama-server" ]; then
    command -v micromamba >/dev/null || { echo "Put llama-server or micromamba on PATH." >&2; exit 1; }
    rm -rf "$PLANFORGE_CACHE/llama.cpp"
    micromamba create --yes --quiet --prefix "$PLANFORGE_CACHE/llama.cpp" --channel conda-forge 'llama.cpp=*=cpu*'
  fi
  if [ ! -f "$PLANFORGE_CACHE/SmolLM2-135M-Instruct.gguf" ]; then
    python3 -m venv "$PLANFORGE_CACHE/model-venv"
    "$PLANFORGE_CACHE/model-venv/bin/pip" install --quiet --disable-pip-version-check gguf==0.19.0 huggingface_hub
    "$PLANFORGE_CACHE/model-venv/bin/python" .ci/setup/smollm-to-gguf.py \
      HuggingFaceTB/SmolLM2-135M-Instruct "$PLANFORGE_CACHE/SmolLM2-135M-Instruct.gguf"
  fi
)
