# `docker compose up -d` runs the bot by polling. For webhook replicas, see docs/deployment.md.
name: govorun

x-environment: &environment
  GOVORUN_TOKEN: ${GOVORUN_TOKEN:?set GOVORUN_TOKEN in .env}
  GOVORUN_WEBHOOK_URL: ${GOVORUN_DOMAIN:+https://${GOVORUN_DOMAIN}/telegram}
  GOVORUN_REDIS_URL: redis://redis:6379/0
  # These win over the host's own paths and ports in .env.
  GOVORUN_KB: /knowledge
  GOVORUN_HOME: /state
  GOVORUN_CACHE: /cache
  GOVORUN_LISTEN: 0.0.0.0:8080
  GOVORUN_STATUS_LISTEN: 0.0.0.0:9090

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-bot: &bot
  <<: *service
  build: .
  env_file:
    - path: .env
      required: false
  environment: *environment
  volumes:
    - type: bind
      source: ./knowledge
      target: /knowledge
      read_only: true
      bind:
        create_host_path: false
    - state:/state
    - cache:/cache
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  stop_grace_period: 15s
  networks:
    default:
      aliases: [bots]
    store:
  depends_on:
    redis:
      condition: service_healthy

services:
  bot: *bot

  redis:
    <<: *service
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: [redis:/data]
    networks: [store]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 1m

  replica:
    <<: *bot
    profiles: [webhook]
    environment:
      <<: *environment
      # With no domain a replica stops at once, in place of polling against the first bot.
      GOVORUN_WEBHOOK_URL: https://${GOVORUN_DOMAIN:-}/telegram
    deploy:
      replicas: 2

  proxy:
    <<: *service
    profiles: [webhook]
    image: caddy:2-alpine
    environment:
      GOVORUN_DOMAIN: ${GOVORUN_DOMAIN:-}
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:2019/config/

networks:
  store:
    internal: true

volumes:
  cache:
  certificates:
  redis:
  state:
