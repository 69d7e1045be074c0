FROM python:3.14-slim AS build
COPY . /source
RUN python -m venv /opt/govorun \
    && /opt/govorun/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home --home-dir /cache govorun \
    && install -d -o govorun -g govorun -m 700 /state /cache
COPY --from=build /opt/govorun /opt/govorun
ENV PATH=/opt/govorun/bin:$PATH \
    GOVORUN_HOME=/state \
    GOVORUN_CACHE=/cache \
    GOVORUN_LISTEN=0.0.0.0:8080 \
    GOVORUN_STATUS_LISTEN=0.0.0.0:9090
USER 10001
WORKDIR /state
VOLUME /state /cache
HEALTHCHECK --start-period=2m --timeout=15s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 9090); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["govorun"]
CMD ["serve"]
