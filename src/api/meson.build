api_sources = files('operation.c', 'problem.c')

subdir('engine')
subdir('grading')
subdir('operations')
subdir('request')

api_needs = [notation, runtime, search, dependency('zlib', include_type: 'system')]

api = declare_dependency(
  dependencies: api_needs,
  link_with: static_library('api', api_sources, dependencies: api_needs),
)
