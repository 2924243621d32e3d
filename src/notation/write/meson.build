notation_sources += files(
  'board_crc.c',
  'board_deflate.c',
  'board_text.c',
  'deflate.c',
  'drawing.c',
  'explanation.c',
  'gzip_writer.c',
  'json.c',
  'sheet.c',
  'step_text.c',
  'text_buffer.c',
  'tree.c',
)
