# docker build -t veillee .
# docker run -p 7373:7373 -v veillee:/data -e VEILLEE_PUBLIC_URL=http://192.168.1.20:7373 veillee

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:$PATH
WORKDIR /source
COPY . .
RUN mkdir -p /image/opt/veillee /image/data /image/tmp /image/etc/ssl/certs \
 && archive=$(scripts/release) \
 && tar -xzf "$archive" -C /image/opt/veillee --strip-components 1 \
 && cp /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs \
 && chown 7373:7373 /image/data /image/tmp

FROM scratch
COPY --from=build /image /
USER 7373:7373
ENV PATH=/opt/veillee VEILLEE_DATA=/data
VOLUME /data
EXPOSE 7373
ENTRYPOINT ["/opt/veillee/veillee"]
CMD ["serve"]
