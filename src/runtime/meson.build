runtime_sources = files(
  'budget.c',
  'build_id.c',
  'cache.c',
  'clients.c',
  'heap.c',
  'log.c',
  'machine.c',
  'pipe.c',
  'pool.c',
  'sizing.c',
)
runtime_needs = [dependency('threads'), dependency('libxxhash', include_type: 'system')]
cc.has_header('uthash.h', required: true)

runtime = declare_dependency(
  dependencies: runtime_needs,
  link_with: static_library(
    'runtime',
    runtime_sources,
    include_directories: includes,
    dependencies: runtime_needs,
  ),
)
