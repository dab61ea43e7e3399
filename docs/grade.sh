#!/bin/sh
# Grades a program that reads n and prints the moves, for 1 to 8 disks. grading.md is its manual.
# Each run's output, standard error and report are kept in the folder $RESULTS.
: "${RESULTS:=results}" "${TIME_LIMIT:=5}"
MAX_BYTES=10000000

# For the grader's own mistakes, which must cost no student a mark.
stop() {
  echo "$0: $1" >&2
  exit 2
}

case ${1:--} in -*) stop "usage: grade.sh COMMAND [FLAGS OF hanoid verify]" ;; esac
program=$1
shift
for tool in hanoid jq timeout stdbuf; do
  command -v "$tool" >/dev/null || stop "$tool is not on the PATH."
done
jq -en --arg limit "$TIME_LIMIT" '$limit | tonumber > 0' >/dev/null 2>&1 ||
  stop "TIME_LIMIT must be a number of seconds, not $TIME_LIMIT."
for n in 1 8; do # good flags get JSON, even for an empty answer
  case $(hanoid verify - "$@" --n $n --report json </dev/null 2>/dev/null) in "{"*) continue ;; esac
  hanoid verify - "$@" --n $n --report json </dev/null >/dev/null
  stop "hanoid verify gives no verdict with these flags: $*"
done
mkdir -p "$RESULTS" || exit 2

# timeout leads a process group, which holds all that a run has started.
end_run() {
  [ -z "$!" ] || kill -KILL "-$!" 2>/dev/null
}
trap 'end_run; trap - INT; kill -INT $$; exit 130' HUP INT TERM

# Leaves $run.out and $run.err, and $run.status if the program ended in time.
run_program() {
  rm -f "$run.status"
  # shellcheck disable=SC2016 # the inner shell expands these
  timeout -s KILL "$TIME_LIMIT" sh -c '
    n=$1 program=$2 run=$3 max=$4
    keep() { stdbuf -o0 head -c "$max" >"$1"; }
    { { echo "$n" | sh -c "$program"; echo $? >"$run.status"; } | keep "$run.out"; } 2>&1 |
      keep "$run.err"' sh "$n" "$program" "$run" $MAX_BYTES &
  wait $! 2>/dev/null
  end_run
}

# Says what was wrong with the way the program ended, if anything was.
describe_ending() {
  if [ "$(cat "$run.out" "$run.err" | wc -c)" -ge $MAX_BYTES ]; then
    echo "The program printed more than $MAX_BYTES bytes."
  elif [ -z "$status" ]; then
    echo "The program was too slow: it ran for more than $TIME_LIMIT seconds."
  elif [ "$status" != 0 ]; then
    echo "The program ended with status $status, not 0. Its standard error is in $run.err."
  fi
}

# A right move that stands alone may be refused, unless the flags name its format.
may_hold_lone_move() {
  case $* in *--format*) return 1 ;; esac
  [ -s "$run.out" ]
}

# Leaves the verdict in $run.json and $run.report, and prints right, wrong or doubted.
judge_answer() {
  hanoid verify "$run.out" "$@" --n "$n" --report text >"$run.report" 2>&1
  hanoid verify "$run.out" "$@" --n "$n" --report json >"$run.json" 2>/dev/null
  case $n:$? in
  *:0) echo right ;;
  1:2) if may_hold_lone_move "$@"; then echo doubted; else echo wrong; fi ;;
  [12]:3) jq -r 'if [.doubts[].code] == ["stray_move"] then "right" else "doubted" end' "$run.json" ;;
  *:3) echo doubted ;;
  *) echo wrong ;;
  esac
}

# These lists begin with the smallest run.
failed='' doubted='' diagnosed=''
for n in 8 7 6 5 4 3 2 1; do
  run=$RESULTS/$n
  run_program
  status=$(cat "$run.status" 2>/dev/null)
  if [ "$status" = 127 ] && [ ! -s "$run.out" ] && ! command -v "${program%% *}" >/dev/null; then
    stop "cannot run $program. See $run.err."
  fi
  if [ $n = 1 ]; then # one move cannot show which peg is which
    set -- --labels "$(jq -r '.notation.labels // ""' "$RESULTS/3.json")" "$@"
  fi
  answer=$(judge_answer "$@")
  ending=$(describe_ending)
  if [ -n "$ending" ] && [ "$answer" = right ]; then
    echo "The moves are right. $ending" >"$run.report"
  elif [ -n "$ending" ]; then
    printf '\n%s\n' "$ending" >>"$run.report"
  fi
  if [ -n "$ending" ] || [ "$answer" = wrong ]; then
    failed="$n $failed"
  elif [ "$answer" = doubted ]; then
    doubted="$n $doubted"
  fi
  [ -z "$(jq '.diagnosis // empty' "$run.json")" ] || diagnosed="$n $diagnosed"
done

shown=$diagnosed$failed$doubted
[ -z "$shown" ] || printf 'For n = %s:\n\n%s\n\n' "${shown%% *}" "$(cat "$RESULTS/${shown%% *}.report")"
[ -z "$failed" ] || { echo "FAIL for n = ${failed% }"; exit 1; }
[ -z "$doubted" ] || { echo "DOUBT for n = ${doubted% }"; exit 3; }
echo PASS
