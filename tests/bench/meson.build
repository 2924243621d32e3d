executable('plain', 'plain.c')

foreach name : ['fairness', 'latency', 'memory', 'soak']
  executable(name, name + '.c', 'probe.c', dependencies: [client, solver, dependency('threads')])
endforeach

executable('cause', 'cause.c', textbook, include_directories: test_includes, dependencies: api)

subdir('find')
