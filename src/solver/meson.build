solver_sources = files(
  'cells.c',
  'classic.c',
  'conflicts.c',
  'forward.c',
  'isa.c',
  'masks.c',
  'min_conflicts.c',
  'puzzle.c',
  'replay.c',
)

# Compiled on x86-64 only, and called only where isa_best() allows it.
solver_avx2_sources = []
solver_avx512_sources = []

subdir('count')
subdir('find')
subdir('list')
subdir('regions')

solver_kernels = []
if host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  foreach isa : [
    ['avx2', solver_avx2_sources, avx2_args],
    ['avx2_slow_pext', count_kernel_source, avx2_args + ['-DSLOW_PEXT']],
    ['avx512', solver_avx512_sources, avx2_args + ['-mavx512f', '-mavx512vpopcntdq']],
  ]
    solver_kernels += static_library(
      'solver-' + isa[0],
      isa[1],
      c_args: isa[2] + ['-DKERNEL_ISA=' + isa[0]],
      include_directories: includes,
      gnu_symbol_visibility: 'hidden',
    )
  endforeach
endif

solver_library = static_library(
  'solver',
  solver_sources,
  link_whole: solver_kernels,
  include_directories: includes,
  gnu_symbol_visibility: 'hidden',
)
solver = declare_dependency(include_directories: includes, link_with: solver_library)
