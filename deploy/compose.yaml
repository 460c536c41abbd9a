# The bot, a persistent Redis, and Caddy for HTTPS. From the top of the checkout:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: redhook

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  bot:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      REDHOOK_BOT_TOKEN: ${REDHOOK_BOT_TOKEN:?set it in .env}
      # Every setting is passed on, but for the addresses and the folder that this file and the image fix.
      REDHOOK_WEBHOOK_URL: https://${REDHOOK_DOMAIN:?set it in .env}/telegram
      REDHOOK_WEBHOOK_SECRET: ${REDHOOK_WEBHOOK_SECRET:-}
      REDHOOK_API_URL: ${REDHOOK_API_URL:-}
      REDHOOK_PROXY: ${REDHOOK_PROXY:-}
      REDHOOK_ALLOWED_USERS: ${REDHOOK_ALLOWED_USERS:-}
      REDHOOK_PACING: ${REDHOOK_PACING:-}
      REDHOOK_LOG_LEVEL: ${REDHOOK_LOG_LEVEL:-}
      REDHOOK_REDIS_URL: redis://redis:6379/0
    volumes: ["bot:/data"]
    tmpfs: [/tmp]
    networks: [front, back]
    stop_grace_period: 30s
    depends_on:
      redis:
        condition: service_healthy

  redis:
    <<: *service
    image: redis:7-alpine
    user: redis
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 2m

  caddy:
    <<: *service
    image: caddy:2-alpine
    cap_add: [NET_BIND_SERVICE]
    environment:
      REDHOOK_DOMAIN: ${REDHOOK_DOMAIN:?set it in .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
      - caddy-config:/config
    networks: [front]
    depends_on: [bot]

networks:
  front:
  # Redis has no password, and only the bot can reach it.
  back:
    internal: true

volumes:
  bot:
  redis:
  caddy-data:
  caddy-config:
