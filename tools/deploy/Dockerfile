# The server alone, with no SDL. From the top of the checkout:
#   docker build -f tools/deploy/Dockerfile -t ropeburn-server .
# After tools/build --web the image has the site too, which ROPEBURN_WEB_PORT=27860 serves.
FROM debian:12 AS build
WORKDIR /src
COPY . .
RUN tools/setup server package \
 && cmake --preset release -B /build -DROPEBURN_CLIENT=OFF -DROPEBURN_TESTS=OFF \
 && cmake --build /build \
 && cpack --config /build/CPackConfig.cmake -G DEB -B /packages

FROM debian:12-slim
COPY --from=build /packages/*.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -o 65534 -g 65534 /data
USER 65534:65534
ENV HOME=/data XDG_CONFIG_HOME=/data/config XDG_DATA_HOME=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 27860/udp 27860/tcp
ENTRYPOINT ["ropeburn-server"]
