project(
  'nqueens',
  'c',
  version: '1.2.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'b_pie=true', 'b_ndebug=if-release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DNQUEENS_VERSION="' + meson.project_version() + '"',
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wvla',
    '-fstack-protector-strong',
    '-fstack-clash-protection',
    '-fcf-protection=full',
    '-mbranch-protection=standard',
  ),
  language: 'c',
)
if get_option('optimization') != '0' and get_option('b_sanitize') == 'none'
  add_project_arguments('-U_FORTIFY_SOURCE', '-D_FORTIFY_SOURCE=2', language: 'c')
endif
add_project_link_arguments(
  cc.get_supported_link_arguments('-Wl,-z,relro', '-Wl,-z,now', '-Wl,-z,noexecstack'),
  language: 'c',
)

includes = include_directories('include', 'src')

subdir('src/solver')
subdir('src/search')
subdir('src/library')

if get_option('program')
  cjson = dependency('libcjson', include_type: 'system')
  subdir('src/notation')
  subdir('src/runtime')
  subdir('src/api')
  subdir('src/web')
  subdir('src/http')
  subdir('src/cli')
  nqueens = executable('nqueens', cli_sources, dependencies: http, install: true)
  subdir('share')
else
  # The unit tests of these layers drop out.
  notation = disabler()
  runtime = disabler()
endif

subdir('tests')
if check.found()
  subdir('tests/library')
endif
