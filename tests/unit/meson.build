# Each entry is one program. The solver's need only Check, so they also cross-compile.
solver_tests = {
  'symmetry_table': files('list/test_symmetry_table.c'),
  'algorithms': files('test_algorithms.c'),
  'classic': files('test_classic.c'),
  'conflicts': files('test_conflicts.c'),
  'list': files('list/test_list.c'),
}
notation_tests = {'board_text': files('test_board_text.c'), 'gzip_writer': files('test_gzip_writer.c')}
runtime_tests = {
  'cache': files('runtime/test_cache.c'),
  'pipe': files('runtime/test_pipe.c'),
  'pool': files('runtime/test_pool.c'),
  'system': files('runtime/test_system.c'),
}

subdir('count')
subdir('find')
subdir('notation')
subdir('regions')

foreach layer : [
  ['solver', solver, solver_tests],
  ['notation', notation, notation_tests],
  ['runtime', runtime, runtime_tests],
]
  foreach name, sources : layer[2]
    program = executable('test_' + name, sources, dependencies: [support, layer[1]])
    test(name, program, suite: layer[0], timeout: 900)
  endforeach
endforeach
