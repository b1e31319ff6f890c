while read -r word rest; do case $word in uci) echo uciok;; isready) echo readyok;; go) exit 7;; esac; done
