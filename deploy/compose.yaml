# Settings come from the shell, or from the file given. One that is empty keeps its default.
# docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: nim-bot
services:
  nim-bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN to the token of your bot}
      NIM_DATABASE_URL: ${NIM_DATABASE_URL:-}
      NIM_DISCORD_API_URL: ${NIM_DISCORD_API_URL:-}
      NIM_CHALLENGE_TIMEOUT: ${NIM_CHALLENGE_TIMEOUT:-}
      NIM_IDLE_TIMEOUT: ${NIM_IDLE_TIMEOUT:-}
      NIM_RATED_CLOCK: ${NIM_RATED_CLOCK:-}
      NIM_RATED_PAIRINGS_PER_DAY: ${NIM_RATED_PAIRINGS_PER_DAY:-}
      NIM_INTERACTIONS_PER_MINUTE: ${NIM_INTERACTIONS_PER_MINUTE:-}
      NIM_PRIVACY_URL: ${NIM_PRIVACY_URL:-}
      NIM_LOG_FORMAT: ${NIM_LOG_FORMAT:-}
      NIM_METRICS_ADDRESS: ${NIM_METRICS_ADDRESS:-}
      NIM_SHARD_COUNT: ${NIM_SHARD_COUNT:-}
      NIM_SHARDS: ${NIM_SHARDS:-}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
volumes:
  data:
