spec = meson.project_source_root() / 'openapi.yaml'

# With no name, this is the Python that runs meson, whichever comes first on the PATH.
python = import('python').find_installation(modules: ['yaml'])
spec_as_json = custom_target(
  'spec_as_json',
  input: spec,
  output: 'openapi.json',
  command: [python, '-c', 'import json, sys, yaml; print(json.dumps(yaml.safe_load(sys.stdin.buffer)))'],
  feed: true,
  capture: true,
)

embedded = custom_target(
  'embedded',
  input: [web_files, spec, spec_as_json],
  output: 'embedded.c',
  command: [find_program('sh'), files('embed.sh'), '@INPUT@'],
  capture: true,
)

http_sources = files(
  'access_log.c',
  'address.c',
  'answer.c',
  'connection.c',
  'connections.c',
  'events.c',
  'eviction.c',
  'handler.c',
  'headers.c',
  'listener.c',
  'metrics.c',
  'parse.c',
  'response.c',
  'routes.c',
  'server.c',
  'upload.c',
)
http_needs = [api, dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system')]

http = declare_dependency(
  dependencies: http_needs,
  link_with: static_library('http', http_sources, embedded, dependencies: http_needs),
)
