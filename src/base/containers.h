// stb's growing arrays (arrput, arrlen, arrfree) and maps with text keys (shput, shget, shfree).
#pragma once

#include <stb_ds.h>
