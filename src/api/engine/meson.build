api_sources += files(
  'computation.c',
  'gzip.c',
  'reply.c',
  'service.c',
)
