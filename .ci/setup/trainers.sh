# The trainers' own clients, for tests/full/trainers.test.ts. Their requirements conflict, so each
# has its own environment, and NeMo Gym needs a newer Python than Debian's.
export PLANFORGE_CACHE="${PLANFORGE_CACHE:-$HOME/.cache/planforge}"

(
  set -e
  trainers="$PLANFORGE_CACHE/trainers"
  if [ ! -x "$trainers/python/bin/uv" ]; then
    command -v micromamba >/dev/null || { echo "Put micromamba on PATH." >&2; exit 1; }
    rm -rf "$trainers"
    micromamba create --yes --quiet --prefix "$trainers/python" --channel conda-forge 'python>=3.13.14,<3.14' pip
    "$trainers/python/bin/pip" install --quiet --disable-pip-version-check --root-user-action ignore uv
  fi
  for client in nemo-gym==0.7.0 openenv==0.10.0 verifiers==0.4.0; do
    folder="$trainers/${client%==*}"
    [ -f "$folder/$client" ] && continue
    "$trainers/python/bin/uv" venv --quiet --clear --python "$trainers/python/bin/python" "$folder"
    "$trainers/python/bin/uv" pip install --quiet --python "$folder" "$client"
    touch "$folder/$client"
  done
)
