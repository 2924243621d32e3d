outcome = files('outcome.c')

notation_tests += {
  'read_board': files('printer.c', 'test_board.c') + outcome,
  'read_cell_list': files('test_cell_list.c'),
  'read_denials': files('test_denials.c') + outcome,
  'read_errors': files('test_errors.c') + outcome,
  'read_json': files('test_json.c'),
  'read_list': files('test_list.c') + outcome,
  'read_styles': files('printer.c', 'test_styles.c') + outcome,
  'read_text': files('test_text.c'),
}
