#!/bin/sh
# Checks that each folder includes and names only what docs/architecture.md allows it.
set -eu
cd "$(dirname "$0")/.."
status=0

# Fails if a line of the C files under the given paths matches. grep's 2 means a missing path.
forbid() {
  rule=$1 pattern=$2
  shift 2
  grep -rnEi --include='*.[ch]' "$pattern" "$@" && found=0 || found=$?
  [ "$found" = 1 ] || { echo "Broken: $rule" >&2; status=1; }
}

forbid "core/ includes nothing of server/" '#include "server/' core
forbid "core/ does no I/O" '#include <(unistd|fcntl|poll|sys/socket)\.h>|\b(fopen|stdin|stdout|stderr)\b' core
forbid "core/base/ stands alone" '#include "core/(puzzle|text|read)/' core/base
forbid "core/puzzle/ knows no text" '#include "core/(text|read)/' core/puzzle
forbid "only server/http/ includes libmicrohttpd" '#include <microhttpd' core server/api server/message server/*.[ch]
forbid "server/http/ and server/message/ know no puzzle, plan or big number" \
  '#include "core/(puzzle|text|read)/|hanoi|puzzle|\bplan\b|gmp|mpz_' server/http server/message
forbid "server/message/ includes no other part of server/" '#include "server/(api/|http/|[a-z]*\.h)' server/message
forbid "server/http/ is given its routes" '#include "server/(api/|[a-z]*\.h)' server/http
forbid "server/api/ knows no carrier" '#include "server/(http/|[a-z]*\.h)' server/api
forbid "core/base/builder.h brings no big numbers to server/http/" 'gmp' core/base/builder.h
exit $status
