// Bytes to text and back, through libb64.
#pragma once

#include "base/buffer.h"

// Both append. Decoding skips whatever is not base64, such as line ends, and encoding adds none.
void base64_decode(const char *text, Buffer *bytes);
void base64_encode(const void *bytes, size_t size, Buffer *text);
