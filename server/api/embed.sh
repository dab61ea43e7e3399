#!/bin/sh
# Prints a C source that holds the given files, as the table in files.h.
set -eu

echo '#include "server/api/files.h"'
echo 'const embedded_file EMBEDDED_FILES[] = {'
for file; do
  echo "{\"${file##*/}\", (const unsigned char[]){"
  od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
  echo "0}, $(wc -c <"$file")},"
done
echo '{0}};'
