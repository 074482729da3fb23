# DOMAIN=games.example.org docker compose up -d
name: reverie

services:
  reverie:
    build: .
    restart: unless-stopped
    init: true
    environment:
      REVERIE_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name of this server, as in DOMAIN=games.example.org}
      # Only Caddy can reach this container, and it says who each visitor is whatever they claim.
      REVERIE_TRUSTED_PROXY: "*"
    volumes:
      - games:/data
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - reverie
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *rotated

volumes:
  games:
  certificates:
