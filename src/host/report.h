// What `run` and `replay` print and save of a run.
#pragma once

#include "play/trace.h"

void report_header(const Run *run);
void report_row(const Run *run);
// Saves its frame as a PNG.
bool report_frame(const Run *run, const char *path, Error *error);
