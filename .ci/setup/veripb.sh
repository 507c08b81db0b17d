# The certificate tests run VeriPB, a proof checker that is not ours.
if [ ! -x "$PLANFORGE_CACHE/veripb/bin/veripb" ]; then
  cargo install veripb --version 3.0.2 --root "$PLANFORGE_CACHE/veripb"
fi
