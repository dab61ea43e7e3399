#!/bin/bash
# Renders the Compose file, and checks what it promises. Needs no container engine.
# shellcheck disable=SC2016 # the variables in single quotes are jq's
# shellcheck source=tests/deploy/common.sh
source "$(dirname "$0")/common.sh"

compose=(docker-compose)
command -v docker-compose >/dev/null || compose=(docker compose)
need "${compose[0]}" jq

rendered=$work/compose.json
timeout 60 "${compose[@]}" --file deploy/compose.yaml config --format json >"$rendered"

# holds WHAT FILTER
holds() {
  check "$1" jq --exit-status --rawfile nginx deploy/nginx.conf \
    "def replicas: [.services[] | select(.build)]; $2" "$rendered"
}

holds "two replicas" 'replicas | length == 2'
holds "they are nginx's upstreams, and it waits for them" '
  [$nginx | scan("server ([a-z-]+):8080")[]] as $names
  | $names == (.services | map_values(select(.build)) | keys)
    and $names == (.services.nginx.depends_on | map_values(select(.condition == "service_healthy")) | keys)'
expect "they are built from this checkout" "$(realpath .)" \
  "$(realpath "$(jq -r '[.services[].build.context // empty] | unique[]' "$rendered")")"
expect "nginx mounts nginx.conf" "$(realpath deploy/nginx.conf)" \
  "$(realpath "$(jq -r '.services.nginx.volumes[0].source' "$rendered")")"
holds "at most 2^24 moves a response" \
  'replicas | all(.environment.HANOI_MAX_MOVES | tonumber == pow(2; 24))'
holds "CPU and memory are limited" 'replicas | all(.cpu_quota == 2 * .cpu_period and .mem_limit)'
holds "Docker accepts the limits on a host with one CPU" '.services | all(.cpus // 1 | tonumber <= 1)'
holds "only the port of nginx is published" '
  (replicas | all(.ports == null))
  and (.services.nginx.ports[0].target as $port | $nginx | contains("listen \($port);"))'
holds "read-only roots, no capabilities" '.services | all(.read_only and .cap_drop == ["ALL"])'
