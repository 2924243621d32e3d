api_sources += files(
  'arguments.c',
  'body.c',
  'create.c',
  'fields.c',
  'form.c',
  'input.c',
  'limits.c',
  'parameters.c',
  'scalar.c',
)
