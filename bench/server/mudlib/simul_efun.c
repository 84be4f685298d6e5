// In place of baseline.c when the module runs, so that the rest of the mudlib is the same.
int bsx_baseline_input(object player, string line) { return 0; }
void bsx_baseline_pace(float seconds) {}
