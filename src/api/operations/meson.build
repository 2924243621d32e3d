api_sources += files(
  'count.c',
  'explain.c',
  'find.c',
  'grade.c',
  'hint.c',
  'page.c',
  'picture.c',
  'puzzle.c',
  'shard.c',
  'solve.c',
  'trace.c',
  'validate.c',
)
