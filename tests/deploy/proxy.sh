#!/bin/bash
# Usage: HANOID=build/hanoid tests/deploy/proxy.sh
# Runs deploy/nginx.conf over two local replicas. Only addresses and file paths are replaced.
# shellcheck source=tests/deploy/common.sh
source "$(dirname "$0")/common.sh"

HANOID=${HANOID:-build/hanoid}
need "$HANOID" nginx curl jq gzip ss
chmod 755 "$work" # started by root, nginx's workers run as another user

declare -A pid address

start_replica() {
  "$HANOID" --host 127.0.0.1 --port 0 --threads 1 --max-moves 16777216 --drain 1 \
    >"$work/$1.log" 2>&1 &
  pid[$1]=$!
  await "replica $1" grep -q '"listening"' "$work/$1.log"
  address[$1]=$(head -n 1 "$work/$1.log" | jq -r '.url | ltrimstr("http://")')
}

# start_nginx NAME [LINES]: the lines go into the server block. Sets `site`.
# nginx writes its pid once it has the port.
start_nginx() {
  local port
  port=$(free_port)
  echo "${2-}" | sed -e "s|/tmp/|$work/$1-|" -e "s|/dev/stdout|$work/$1-access.log|" \
    -e '/listen 8080/r /dev/stdin' -e "s|listen 8080|listen 127.0.0.1:$port|" \
    -e "s|hanoi-a:8080|${address[a]}|" -e "s|hanoi-b:8080|${address[b]}|" \
    deploy/nginx.conf >"$work/$1.conf"
  nginx -e stderr -c "$work/$1.conf" -g 'daemon off;' 2>"$work/$1.log" &
  await "$1" test -s "$work/$1-nginx.pid"
  site=http://127.0.0.1:$port
}

# Prints the status, and keeps the headers and the body.
ask() {
  fetch --dump-header "$work/headers" --output "$work/answer" --write-out '%{http_code}' "$@"
}

header() {
  sed -n "s/^$1: \(.*\)\r$/\1/Ip" "$work/headers"
}

next_link() {
  header Link | sed -n 's/^<\(.*\)>; rel="next"$/\1/p'
}

# expect_problem WHAT STATUS CODE ACTUAL_STATUS
expect_problem() {
  expect "$1" "$2 application/problem+json * $2 $3" \
    "$4 $(header Content-Type) $(header Access-Control-Allow-Origin) $(jq -r '"\(.status) \(.code)"' "$work/answer")"
  expect "it has the headers of every answer" '* nosniff no-store 1' \
    "$(header Access-Control-Expose-Headers) $(header X-Content-Type-Options) $(header Cache-Control) $(header X-Request-Id | grep -c .)"
}

# metric REPLICA NAME
metric() {
  fetch --fail "http://${address[$1]}/metrics" | awk -v name="$2" '$1 == name { print $2 }'
}

repeat() {
  printf "%$2s" '' | tr ' ' "$1"
}

test_root() {
  expect "the README's first request is answered" '[[1,3],[1,2],[3,2],[1,3],[2,1],[2,3],[1,3]]' \
    "$(fetch "$site/solve?n=3&from=1&to=3")"
  # One of each replica's connections is the one that asks.
  expect "nginx keeps its connection to the replica" 3 \
    $(($(metric a hanoi_open_connections) + $(metric b hanoi_open_connections)))
  expect "so are /health and the player" '200 200' "$(ask "$site/health") $(ask "$site/")"
  expect_problem "hanoid's errors pass through" 422 too_many_moves "$(ask "$site/solve?n=25")"
}

# test_metrics_are_hidden PREFIX
test_metrics_are_hidden() {
  local path
  for path in "$1"/{metrics,'metrics?x',/metrics,%6detrics,web/../metrics,metrics%3F,metrics%0A}; do
    expect_problem "$path is hidden" 404 not_found "$(ask --path-as-is "$site$path")"
  done
  expect "asking again would not help" '' "$(ask "$site$1/metrics" >/dev/null && header Retry-After)"
}

# The lines that the docs give, in an nginx of their own.
test_prefix() {
  local site
  # shellcheck disable=SC2016 # the backticks are Markdown's
  start_nginx prefixed "$(sed -n '/^```nginx$/,/^```$/{//!p}' docs/deploy.md)"
  expect "/solve answers under the prefix" '[[1,2],[1,3],[2,3]]' "$(fetch "$site/hanoi/solve?n=2")"
  expect "so does /verify" optimal "$(fetch --data '[[1,3]]' "$site/hanoi/verify?n=1" | jq -r .verdict)"
  expect "the prefix gains its slash" '301 /hanoi/?n=4' "$(ask "$site/hanoi?n=4") $(header Location)"
  expect "/docs/ leads to /docs, under the prefix" "200 $site/hanoi/docs" \
    "$(fetch --location --output /dev/null --write-out '%{http_code} %{url_effective}' "$site/hanoi/docs/")"
  expect "the root still answers" 200 "$(ask "$site/health")"
  test_metrics_are_hidden /hanoi
}

# in_nginx_log CLIENT ID
in_nginx_log() {
  grep -x "$1 .* id=$2" "$work/nginx-access.log"
}

# in_replica_log ID
in_replica_log() {
  grep -F "\"id\":\"$1\"" "$work"/[ab].log
}

test_request_ids() {
  local sent id
  for sent in '' 'not valid' "$(repeat i 129)" complaint-7; do
    ask --interface 127.0.0.5 -H "X-Request-Id: $sent" "$site/health" >/dev/null
    id=$(header X-Request-Id)
    await "the id $id beside its client in nginx's log" in_nginx_log 127.0.0.5 "$id"
    await "the id $id in a replica's log" in_replica_log "$id"
  done
  expect "both logs have the reply's id, which may be the client's own" complaint-7 "$id"
  ask --interface 127.0.0.5 "$site/metrics" >/dev/null
  await "the id of nginx's own refusal in its log" in_nginx_log 127.0.0.5 "$(header X-Request-Id)"
}

test_paging() {
  local query='?n=5&format=english&limit=7' pages=0
  while [[ $query ]] && ((pages++ < 10)); do
    ask --fail "$site/solve$query" >/dev/null
    cat "$work/answer" >>"$work/pages"
    query=$(next_link)
  done
  expect "Link leads through 5 pages to the whole solution" \
    "5 $(fetch --fail "$direct/solve?n=5&format=english" | digest)" "$pages $(digest <"$work/pages")"
}

test_largest_headers() {
  local id query
  id=$(repeat i 128)
  query="?rules=adjacent&start=2$(repeat 1 999)&goal=2$(repeat 3 999)&format=baekjoon"
  query+="&offset=$(repeat 9 477)&limit=16777216"
  expect "the largest headers arrive" "206 $id" \
    "$(ask --range 0-99 -H "X-Request-Id: $id" "$site/solve$query") $(header X-Request-Id)"
  check "they take $(wc -c <"$work/headers") bytes, under the 4 KiB of nginx's default" \
    test "$(wc -c <"$work/headers")" -lt 4096
  query=$(next_link)
  check "they include a Link" test -n "$query"
  expect "their Link can be followed" 200 "$(ask --head "$site/solve$query")"
  expect_problem "an overlong URI gets hanoid's answer" 414 uri_too_long \
    "$(ask "$site/solve?n=$(repeat 0 8200)")"
}

test_gzip() {
  expect "gzip passes through" "200 gzip $(fetch --fail "$direct/solve?n=16" | digest)" \
    "$(ask -H 'Accept-Encoding: gzip' "$site/solve?n=16") $(header Content-Encoding) $(gzip -d <"$work/answer" | digest)"
}

test_upload() {
  local padding upload=(--request POST "$site/verify?n=23" --upload-file)
  fetch --fail "$direct/solve?n=23" >"$work/upload"
  padding=$((64 * 1024 * 1024 - $(wc -c <"$work/upload")))
  head -c "$padding" /dev/zero | tr '\0' ' ' >>"$work/upload"
  expect "an upload of 64 MiB is verified" optimal \
    "$(fetch "${upload[@]}" "$work/upload" | jq -r .verdict)"
  expect "so is a chunked one" optimal "$(fetch "${upload[@]}" - <"$work/upload" | jq -r .verdict)"
  echo >>"$work/upload"
  expect_problem "one more byte is refused" 413 body_too_large "$(ask "${upload[@]}" "$work/upload")"
}

# From an address of its own, so that the other tests keep their allowance.
test_rate_limit() {
  local first
  fetch --interface 127.0.0.2 --include "$site/count?n=[1-200]" >"$work/flood"
  first=$(awk '/^HTTP/ && $2 != 200 { exit } /^HTTP/ { n++ } END { print n + 0 }' "$work/flood")
  check "a burst of $first requests is served" test "$first" -ge 40
  awk '/^HTTP/ { if (found) exit; found = $2 == 429 } found' "$work/flood" >"$work/headers"
  tail -n 1 "$work/headers" >"$work/answer"
  expect_problem "the next is refused" 429 rate_limited "$(awk '{ print $2; exit }' "$work/headers")"
  expect "it says when to retry" 1 "$(header Retry-After)"
  expect "another client is served" 200 "$(ask --interface 127.0.0.3 "$site/health")"
}

streams_are() {
  (($(metric a hanoi_open_streams) + $(metric b hanoi_open_streams) == $1))
}

# Each curl stalls on opening a pipe that nobody reads.
test_transfer_limit() {
  local stalled=()
  mkfifo "$work/unread"
  while ((${#stalled[@]} < 32)); do
    "${CURL[@]}" --interface 127.0.0.4 --output "$work/unread" "$site/solve?n=24" &
    stalled+=($!)
  done
  await "32 stalled downloads" streams_are 32
  expect_problem "a client's 33rd transfer is refused" 429 rate_limited \
    "$(ask --interface 127.0.0.4 "$site/health")"
  kill "${stalled[@]}"
  await "nginx to let go of the replicas' streams" streams_are 0
}

test_failover() {
  local serving=a other=b status=0 whole kept
  whole=$(fetch --fail "$direct/solve?n=24" | digest)
  hold_download "$work/moves" "${CURL[@]}" --fail --dump-header "$work/headers" "$site/solve?n=24"
  if [[ $(metric b hanoi_open_streams) == 1 ]]; then
    serving=b other=a
  fi
  kill_job "${pid[$serving]}"
  finish_download "$work/moves" || status=$?
  kept=$(wc -c <"$work/moves")
  expect "killing replica $serving cuts the download, visibly, at $kept bytes" 18 "$status"
  expect "replica $other resumes it by Range" 206 \
    "$(fetch --continue-at - --output "$work/moves" -H "If-Range: $(header ETag)" \
      --write-out '%{http_code}' "$site/solve?n=24")"
  expect "the two parts make the whole" "$whole" "$(digest <"$work/moves")"
  expect "uploads avoid the dead replica" 'optimal optimal' \
    "$(fetch --data '[[1,3]]' "$site/verify?n=1&_=[1-2]" | jq -rs 'map(.verdict) | join(" ")')"
  kill_job "${pid[$other]}"
  expect_problem "with no replica left, nginx says so" 503 busy "$(ask "$site/health")"
  expect "it says when to retry" 1 "$(header Retry-After)"
}

start_replica a
start_replica b
start_nginx nginx
direct=http://${address[a]}

test_root
test_metrics_are_hidden ''
test_prefix
test_request_ids
test_paging
test_largest_headers
test_gzip
test_upload
test_rate_limit
test_transfer_limit
test_failover
expect "nginx spooled nothing to disk" '' "$(sed -n '/temporary file/p' "$work/nginx.log")"
