cli_sources = files(
  'batch.c',
  'checkpoint.c',
  'command.c',
  'file.c',
  'healthcheck.c',
  'main.c',
  'merge.c',
  'operation.c',
  'output.c',
  'progress.c',
  'serve.c',
  'settings.c',
  'shard_list.c',
)

subdir('judge')
