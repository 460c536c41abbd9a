# Build from the top of the checkout: docker build -f deploy/Dockerfile -t redhook .
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/redhook \
    && /opt/redhook/bin/pip install --no-cache-dir -c /source/deploy/constraints.txt /source

FROM python:3.13-slim
# The server is for the private Redis, which keeps its files in /data when REDHOOK_REDIS_URL is unset.
RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin redhook \
    && install -d -o redhook -g redhook -m 700 /data
COPY --from=build /opt/redhook /opt/redhook
ENV PATH=/opt/redhook/bin:$PATH \
    REDHOOK_HOST=0.0.0.0 \
    REDHOOK_PORT=8080 \
    REDHOOK_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['REDHOOK_PORT']}/readyz\", timeout=5)"]
ENTRYPOINT ["redhook"]
CMD ["serve"]
