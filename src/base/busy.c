#include "base/busy.h"

#ifdef __wasm__
__attribute__((import_name("busy"))) void host_busy(const char *job, int percent);
#else
#define host_busy(job, percent) ((void)(job), (void)(percent))
#endif

void busy_tell(const char *job, int percent) {
    host_busy(job, percent);
}
