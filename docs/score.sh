#!/bin/sh
# Reads JSON lines with `n` and `reply`, and writes each with its score in place of its reply. Any
# flags go to hanoid verify. grading.md is its manual.
stop() {
  echo "$0: line $line: $1" >&2
  exit 2
}

# Takes a row, and then its verdict or its refusal. A lone move is doubted, since it might be a
# remark, but a list of one move is an answer like any other list.
SCORE='
def is_list: .notation | .format // .template | test("^(json|triples|[\\[(])");
def doubts: [.doubts[].code] - if .moves == "1" and is_list then ["stray_move"] else [] end;
del(.reply) + (input | {
  score: (if .verdict == null then "unreadable"
          elif doubts != [] then "doubted"
          elif .verdict == "optimal" or .verdict == "solved" then "right"
          else "wrong" end),
  verdict,
  played: (.played // "0" | tonumber)})'

line=0
while IFS= read -r row || [ -n "$row" ]; do
  line=$((line + 1))
  case $row in *[![:space:]]*) ;; *) continue ;; esac
  n=$(printf %s "$row" | jq -r 'select(has("reply") and (.reply // "" | type) == "string") | .n')
  [ "${n:-null}" != null ] || stop "a row must be an object with n, and a reply that is text or null."
  # A refused reply gets JSON too, so without any the flags or n are at fault.
  verdict=$(printf %s "$row" | jq -j '.reply // ""' | hanoid verify - "$@" --n "$n" --report json 2>/dev/null)
  case $verdict in "{"*) ;; *)
    hanoid verify - "$@" --n "$n" --report json </dev/null >/dev/null
    stop "hanoid verify gives no verdict."
    ;;
  esac
  printf '%s\n' "$row" "$verdict" | jq -c "$SCORE" || exit 2
done
