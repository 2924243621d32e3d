api_sources += files('cause.c', 'fault.c', 'faulty_solver.c', 'fingerprint.c', 'grade.c', 'mistakes.c', 'report.c', 'submission.c')
