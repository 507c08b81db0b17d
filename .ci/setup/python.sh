# The outside clients that read our exports: Hugging Face datasets and Inspect.
clients="${PLANFORGE_CACHE:-$HOME/.cache/planforge}/python"
[ -x "$clients/bin/pip" ] || python3 -m venv "$clients"
"$clients/bin/pip" install --quiet 'datasets>=5,<6' 'inspect-ai>=0.3.298,<0.4' 'mcp>=2,<3'
