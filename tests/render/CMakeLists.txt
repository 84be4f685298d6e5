bsx_add_tests(render_tests . bsx)
