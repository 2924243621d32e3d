solver_tests += {
  'general': files('test_general.c', 'reference.c'),
  'sweep': files('test_sweep.c', 'reference.c'),
  'explainer': files('test_explainer.c', 'checker.c', 'reference.c'),
  'generator': files('test_generator.c', 'checker.c', 'reference.c'),
}
notation_tests += {'regions_text': files('test_regions_text.c')}
