# Two replicas behind nginx, at http://localhost:8080/
#   docker compose -f deploy/compose.yaml up --build --detach
name: hanoi

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 10s # over the 8 s that hanoid and nginx give responses under way
  logging:
    driver: local # rotates, unlike the default

x-replica: &replica
  <<: *confined
  build: ..
  environment:
    HANOI_MAX_MOVES: "16777216" # 2^24: all of n=24, 101 MB as JSON
  # The time of two CPUs. Docker would refuse `cpus: 2` on a host that has only one.
  cpu_quota: 200000
  cpu_period: 100000
  mem_limit: 896m # the process, its searches and its socket buffers; see docs/deploy.md

# nginx looks its replicas up once, so Compose restarts it when it replaces one.
x-needed: &needed
  condition: service_healthy
  restart: true

services:
  hanoi-a: *replica
  hanoi-b: *replica

  nginx:
    <<: *confined
    image: nginx:stable-alpine
    user: "101:101" # the image's nginx user
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    tmpfs:
      - /tmp:size=1m,mode=1777
    ports:
      - "${HANOI_PUBLISH:-8080}:8080"
    depends_on:
      hanoi-a: *needed
      hanoi-b: *needed
