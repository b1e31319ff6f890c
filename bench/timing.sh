#!/usr/bin/env bash
# Shared by the benchmarks, which source it from the project's root. Needs hyperfine and python3.
: "${scratch:?name a folder for temporary files}"
./quiver --version >/dev/null

# seconds RUNS COMMAND: prints the median wall time, and leaves the command's output in $scratch/output.
# A failure ends the script itself, since set -e misses one in a substitution that is an argument.
seconds() {
  hyperfine --runs "$1" --style none --export-json "$scratch/times" "$2 >'$scratch/output'" 2>"$scratch/errors" ||
    { cat "$scratch/errors" >&2 && kill $$ && return 1; }
  python3 -c 'import json, sys; print(json.load(open(sys.argv[1]))["results"][0]["median"])' "$scratch/times"
}

heading() {
  printf '\n%-48s %10s %10s %8s\n' seconds "$1" "$2" "${3:-speed-up}"
}

# row NAME FIRST SECOND: the last column is SECOND divided by FIRST.
row() {
  awk -v name="$1" -v first="$2" -v second="$3" \
    'BEGIN { printf "%-48s %10.3f %10.3f %8.2f\n", name, first, second, second / first }'
}
