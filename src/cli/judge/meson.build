cli_sources += files('assignment.c', 'descendants.c', 'entry.c', 'formats.c', 'judge.c', 'process.c')
