search_sources = files(
  'count.c',
  'find.c',
  'hint.c',
  'list.c',
  'list_classic.c',
  'list_fast.c',
  'list_output.c',
  'search.c',
  'variant.c',
  'variant_count.c',
)

search_library = static_library('search', search_sources, dependencies: solver, gnu_symbol_visibility: 'hidden')
search = declare_dependency(dependencies: solver, link_with: search_library)
