# Any image with Node 24 and npm will do.
ARG BASE=docker.io/library/node:24-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
# The image gets the very package that `npm pack` gives anyone else.
RUN npm pack --pack-destination /tmp \
  && npm install --global --prefix /opt/foolsgold --no-audit --no-fund /tmp/foolsgold-*.tgz

FROM ${BASE}
COPY --from=build /opt/foolsgold /opt/foolsgold
# A new volume takes its owner and mode from this folder.
RUN mkdir -m 700 /data && chown 1000:1000 /data && mkdir /mods
ENV NODE_ENV=production DATA_DIR=/data MODS_DIR=/mods PATH=/opt/foolsgold/bin:$PATH
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s CMD ["foolsgold", "status"]
ENTRYPOINT ["foolsgold"]
CMD ["serve"]
