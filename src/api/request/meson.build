api_sources += files(
  'after.c',
  'arguments.c',
  'body.c',
  'create.c',
  'fields.c',
  'form.c',
  'input.c',
  'limits.c',
  'link.c',
  'parameters.c',
  'scalar.c',
)
