api_sources += files(
  'after.c',
  'arguments.c',
  'create.c',
  'fields.c',
  'form.c',
  'input.c',
  'limits.c',
  'link.c',
  'parameters.c',
  'position.c',
  'scalar.c',
  'variant.c',
)
