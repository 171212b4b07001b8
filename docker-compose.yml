# `docker compose up` serves the game at http://localhost:2567/. See docs/operators/container.md.
# `docker compose up proxy` starts a cluster at http://localhost:8080/ instead. See docs/operators/cluster.md.
# `docker compose --profile cluster down` stops that: without the profile, Compose leaves it running.
name: foolsgold

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-server: &server
  <<: *service
  build: .
  env_file:
    - path: foolsgold.env
      required: false
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  # The server gives itself 10 seconds to stop.
  stop_grace_period: 15s

x-mods: &mods '${MODS:-./mods}:/mods:ro'

x-member: &member
  <<: *server
  profiles: [cluster]
  environment:
    DATABASE_URL: postgres://foolsgold:${POSTGRES_PASSWORD:-foolsgold}@postgres/foolsgold
    REDIS_URL: redis://redis
    TRUST_PROXY: 1
  networks: [cluster]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  foolsgold:
    <<: *server
    ports:
      - '${PUBLISH:-2567}:2567'
    volumes:
      - data:/data
      - *mods

  proxy:
    <<: *service
    profiles: [cluster]
    image: docker.io/library/nginx:stable-alpine
    ports:
      - '${PUBLISH_CLUSTER:-8080}:80'
    volumes:
      - ./cluster-nginx.conf:/etc/nginx/conf.d/default.conf:ro
    networks: [cluster]
    depends_on: [server-1, server-2]

  server-1:
    <<: *member
    # The one server's volume, so that `move-to-postgres` finds its database.
    volumes:
      - data:/data
      - *mods

  server-2:
    <<: *member
    volumes:
      - data-2:/data
      - *mods

  redis:
    <<: *service
    profiles: [cluster]
    image: docker.io/library/redis:7-alpine
    # It holds nothing that a restart cannot rebuild.
    command: [redis-server, --save, '']
    networks: [cluster]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    <<: *service
    profiles: [cluster]
    image: docker.io/library/postgres:17-alpine
    environment:
      POSTGRES_USER: foolsgold
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-foolsgold}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [cluster]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, foolsgold]
      interval: 5s

networks:
  cluster:

volumes:
  data:
  data-2:
  postgres:
