#!/bin/sh
# Lists what each folder may include, and what core/ may call. Anything else fails, and so does a
# circle of modules that include or call each other.
set -eu
cd "$(dirname "$0")/.."
status=0

# Fails for each line of input that the pattern does not match.
only() {
  if grep -vE "$2" >&2; then
    echo "The lines above break this rule: $1" >&2
    return 1
  fi
}

# The C files under a path may include the headers given, each a pattern without its ".h".
allow() {
  path=$1
  shift
  headers=$(echo "$PURE $*" | tr ' ' '|')
  test -e "$path"
  grep -rHnE --include='*.[ch]' '^\s*#\s*include' "$path" |
    only "$path includes only $headers" ":#include [<\"]($headers)\\.h[>\"]" || status=1
  listed="$listed|$path"
}

listed='server/[a-z_]*\.[ch]'
PURE='assert ctype inttypes limits stdarg stdatomic stdbool stddef stdint stdlib string strings'
PURE="$PURE sys/param sys/types"
BASE='core/base/(builder|cache|json|quota|span)' # all but count.h, which brings GMP
PUZZLE="$BASE core/puzzle/\\w+"
SOLVE="$PUZZLE core/base/count core/solve/\\w+ gmp"
WRITE="$SOLVE core/write/\\w+"
MESSAGE="$BASE server/message/\\w+ jansson"
API="$MESSAGE $WRITE server/api/\\w+"
CHECKING='(core/(judge|read|guess|check)|server/verdict)/\w+' # which nothing that solves may include
SYSTEM='(arpa|linux|netinet|sys)/\w+ errno fcntl poll pthread sched signal time unistd'

allow core/base "$BASE" errno gmp jansson pthread stdio utf8proc
allow core/puzzle "$PUZZLE"
allow core/solve "$SOLVE"
allow core/write "$WRITE" jansson zlib
allow core/judge "$SOLVE" 'core/judge/\w+'
allow core/read "$WRITE" 'core/(judge|read)/\w+' utf8proc
allow core/guess "$WRITE" 'core/(read|guess)/\w+'
allow core/check "$WRITE" 'core/(read|guess|check)/\w+'
allow server/message "$MESSAGE"
allow server/verdict "$MESSAGE" "$WRITE" '(core/(judge|read)|server/verdict)/\w+'
allow server/api/verify.c "$API" "$CHECKING"
for file in server/api/*.[ch]; do
  [ "$file" = server/api/verify.c ] || allow "$file" "$API" sys/random
done
allow server/http "$MESSAGE" "$SYSTEM" 'server/http/\w+' microhttpd
for file in server/*.[ch]; do
  allow "$file" "$MESSAGE" "$WRITE" "$SYSTEM" 'server/(api/|http/)?\w+' getopt malloc stdio
done
find core server -name '*.[ch]' | only "each folder is listed here" "^($listed)(/|$)" || status=1
grep -rl '<gmp\.h>' core/base | only "in core/base/, GMP stays in count.h" /count.h || status=1
grep -rnEi 'hanoi|puzzle|\bplan\b' server/http server/message |
  only "server/http/ and server/message/ do not speak of the puzzle" '^$' || status=1

objects=$(mktemp -d)
trap 'rm -r "$objects"' EXIT
for file in core/*/*.c server/*.c server/*/*.c; do
  mkdir -p "$objects/${file%/*}"
  ${CC:-cc} -std=c11 -D_GNU_SOURCE -I. -w -fno-pie -c -o "$objects/$file.o" "$file"
done

# These two print a line for each file and one that it needs.
includes() {
  grep -rE --include='*.[ch]' '^#include "' core server | sed 's/:#include "/ /; s/".*//'
}

calls() {
  (cd "$objects" && nm -APg core/*/*.o server/*.o server/*/*.o) | sed 's/\.o://' | awk '
    $3 == "U" { uses[$1, $2] }
    $3 != "U" { home[$2] = $1 }
    END { for (use in uses) if (split(use, pair, SUBSEP) && pair[2] in home) print pair[1], home[pair[2]] }'
}

# A module is a header with its source, so the extensions go. tsort names the modules of any circle.
{ includes && calls; } | sed -E 's/\.[ch]( |$)/\1/g' | tsort >/dev/null || {
  echo "The modules above include or call each other in a circle." >&2
  status=1
}

# The linker's view of core/: code and constants, and calls that do no I/O.
ld -r -o "$objects/core.o" "$objects"/core/*/*.o
CALLS='(malloc|calloc|realloc|free|qsort|bsearch|abs|vsnprintf|(mem|str)[a-z]+|(is|to)[a-z]+)'
CALLS="$CALLS|__(assert_fail|ctype_.*|errno_location|stack_chk_fail|popcount.*)|_GLOBAL_OFFSET_TABLE_"
CALLS="$CALLS|(__gmp[nz]_|json_|utf8proc_|pthread_(mutex|cond|rwlock)_|deflate|crc32|get_crc).*"
nm "$objects/core.o" | only "core/ has no variable outside a call, and does no I/O" \
  " [TtRr] | U ($CALLS)$" || status=1
exit $status
