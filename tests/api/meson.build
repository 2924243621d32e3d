foreach name, needs : {'answers': [], 'bodies': [], 'faults': faults, 'grade': [], 'puzzles': [], 'trace': []}
  sources = ['test_' + name + '.c', 'ask.c']
  test(name, executable('test_' + name, sources, dependencies: [support, api, needs]), suite: 'api', timeout: 900)
endforeach

test(
  'gzip',
  executable('test_gzip', 'test_gzip.c', dependencies: [support, client, dependency('zlib', include_type: 'system')]),
  env: {'NQUEENS': nqueens.full_path()},
  depends: nqueens,
  suite: 'program',
  timeout: 900,
)
