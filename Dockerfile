# Reverie's server, with its engine compiled. docs/host/hosting.md says how to run it.

FROM debian:bookworm-slim AS python
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*

FROM python AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev python3-dev python3-venv
COPY pyproject.toml setup.py README.md LICENSE /source/
COPY src /source/src
# REVERIE_COMPILE=1 makes a failure to compile stop the build, where it would otherwise give slow bots.
RUN python3 -m venv /opt/reverie && REVERIE_COMPILE=1 /opt/reverie/bin/pip install --no-cache-dir /source

FROM python
COPY --from=build /opt/reverie /opt/reverie
RUN useradd --uid 10001 --home-dir /data reverie && install --directory --owner reverie --mode 700 /data
USER 10001
ENV PATH=/opt/reverie/bin:$PATH REVERIE_HOST=0.0.0.0 REVERIE_PORT=8737 REVERIE_DATA=/data REVERIE_BROWSER=no
VOLUME /data
EXPOSE 8737
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD python3 -c "import os, urllib.request as r; r.urlopen('http://127.0.0.1:' + os.environ['REVERIE_PORT'] + '/healthz')"
CMD ["reverie", "serve"]
