# DISCORD_TOKEN=… docker compose -f deploy/compose.yaml up -d --build
name: nim-bot
services:
  nim-bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN to the token of your bot}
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
