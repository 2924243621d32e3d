check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

test_includes = include_directories('.')
support = declare_dependency(
  include_directories: test_includes,
  dependencies: [check, solver],
  link_with: static_library(
    'support',
    'support/main.c',
    'support/oracle.c',
    'unit/regions/reference.c',
    include_directories: test_includes,
    dependencies: [check, solver],
  ),
)

subdir('unit')
if not get_option('program')
  subdir_done()
endif

faults = declare_dependency(
  sources: 'support/faults.c',
  include_directories: test_includes,
  dependencies: cjson,
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=pthread_create',
)

# The rest drive the real program.
curl = dependency('libcurl', include_type: 'system', required: get_option('tests'), disabler: true)
client = declare_dependency(
  include_directories: test_includes,
  dependencies: [curl, cjson],
  link_with: static_library(
    'client',
    'support/fetch.c',
    'support/process.c',
    include_directories: test_includes,
    dependencies: curl,
  ),
)
faulty = executable('nqueens-faulty', cli_sources, dependencies: [http, faults])

foreach name, sources : {
  'cli': ['cli/test_cli.c'],
}
  test(
    name,
    executable('test_' + name, sources, dependencies: [support, client]),
    env: {'NQUEENS': nqueens.full_path(), 'NQUEENS_FAULTY': faulty.full_path()},
    depends: [nqueens, faulty],
    suite: 'program',
    timeout: 900,
  )
endforeach

subdir('api')
subdir('http')
subdir('judge')
subdir('fuzz')
subdir('bench')
