notation_sources = files('slice.c')

subdir('read')
subdir('write')

notation_needs = [
  solver,
  cjson,
  dependency('libutf8proc', include_type: 'system'),
  dependency('zlib', include_type: 'system'),
]
notation = declare_dependency(
  dependencies: notation_needs,
  link_with: static_library(
    'notation',
    notation_sources,
    dependencies: notation_needs,
    gnu_symbol_visibility: 'hidden',
  ),
)
