packages:
  - packages/*
  - broker
  - test
  - examples/*
allowBuilds:
  esbuild: false
  "@swc/core": false
  "@scarf/scarf": false
