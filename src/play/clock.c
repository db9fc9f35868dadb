#include "play/clock.h"

#define LONGEST_FRAME_MS 250

int clock_advance(Clock *clock, double milliseconds, int rate) {
    if (milliseconds > LONGEST_FRAME_MS) return 1;
    if (milliseconds > 0) clock->fraction += milliseconds * rate / 1000;
    int due = (int)clock->fraction;
    clock->fraction -= due;
    return due;
}
