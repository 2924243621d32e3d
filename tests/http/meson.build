foreach name : ['routes', 'protocol', 'framing', 'oversize', 'settings', 'load', 'fairness', 'promises', 'failures']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', 'expect.c', dependencies: [support, client]),
    env: {'NQUEENS': nqueens.full_path(), 'NQUEENS_FAULTY': faulty.full_path()},
    depends: [nqueens, faulty],
    suite: 'program',
    timeout: 900,
  )
endforeach
