textbook = files('textbook.c')
test(
  'cause',
  executable('test_cause', 'test_cause.c', '../api/ask.c', textbook, dependencies: [support, api]),
  suite: 'api',
  timeout: 900,
)

student = executable('solver', 'solver.c', textbook, include_directories: test_includes)
foreach name : ['causes', 'formats', 'survival']
  test(
    'judge_' + name,
    find_program(name + '.sh'),
    env: {'NQUEENS': nqueens.full_path(), 'SOLVER': student.full_path()},
    depends: [nqueens, student],
    suite: 'program',
    timeout: 900,
  )
endforeach
