FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run setup && npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/readset-*.tgz /tmp/
RUN npm install --global /tmp/readset-*.tgz && install -d -o node /data
USER node
VOLUME /data
# Beyond loopback the broker starts only with READSET_WRITE_TOKEN set.
ENV READSET_HOST=0.0.0.0 READSET_DB=/data/readset.sqlite
EXPOSE 9292
ENTRYPOINT ["readset"]
CMD ["broker"]
