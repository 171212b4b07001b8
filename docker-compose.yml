# `docker compose up` serves the game at http://localhost:2567/. See docs/container.md.
name: foolsgold

services:
  foolsgold:
    build: .
    restart: unless-stopped
    ports:
      - '${PUBLISH:-2567}:2567'
    env_file:
      - path: foolsgold.env
        required: false
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    # The server gives itself 10 seconds to stop.
    stop_grace_period: 15s
    logging:
      driver: local

volumes:
  data:
