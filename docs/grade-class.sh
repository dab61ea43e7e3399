#!/bin/sh
# Runs grade.sh on each entry of a folder, and prints a line for each. grading.md is its manual.
# The command finds the entry in $FILE. Each student's results go to a folder within $RESULTS.
if [ $# -lt 2 ] || [ ! -d "$1" ]; then
  echo "$0: usage: grade-class.sh FOLDER COMMAND [FLAGS OF hanoid verify]" >&2
  exit 2
fi
class=$1
shift
for file in "$class"/*; do
  [ -e "$file" ] || { echo "$0: $class is empty." >&2; exit 2; }
  results=${RESULTS:-results}/${file##*/}
  mkdir -p "$results" || exit 2
  FILE=$file RESULTS=$results "$(dirname "$0")/grade.sh" "$@" >"$results/summary"
  case $? in 0 | 1 | 3) ;; *) exit 2 ;; esac
  name=$(printf %s "${file##*/}" | tr '[:cntrl:]' '?')
  printf '%s\t%s\n' "$name" "$(tail -n 1 "$results/summary")"
done
