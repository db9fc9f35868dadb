#include "studio/cuts.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SMALLEST_TILE = 8, LARGEST_TILE = 256, WIDEST_GAP = 4 };

// How far from the ordinary the seams must be to be believed, in standard errors.
#define CONVINCING 3.0
// Few sheets have gaps, and there are many ways for them to fit by chance.
#define GAPS_DOUBT 0.7

// For each line between two columns or two rows, how much more the picture changes there than it
// usually does, in standard deviations.
typedef struct {
    double *changes;
    int length;
} Profile;

ivec2s cuts_count(Cuts cuts, ivec2s picture) {
    int spare = cuts.spacing - cuts.margin;
    return iv2(int_max(picture.x + spare, 0) / (cuts.tile.x + cuts.spacing),
               int_max(picture.y + spare, 0) / (cuts.tile.y + cuts.spacing));
}

static int difference(Colour a, Colour b) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    return sum;
}

static Profile profile_of(const Image *picture, bool of_rows) {
    int length = of_rows ? picture->height : picture->width;
    double *changes = memory_new((size_t)length, sizeof *changes);
    for (int y = of_rows; y < picture->height; y++)
        for (int x = !of_rows; x < picture->width; x++)
            changes[of_rows ? y : x] +=
                difference(*image_at(picture, x, y), *image_at(picture, x - !of_rows, y - of_rows));
    double mean = 0;
    double variance = 0;
    for (int i = 1; i < length; i++)
        mean += changes[i] / (length - 1);
    for (int i = 1; i < length; i++)
        variance += (changes[i] - mean) * (changes[i] - mean) / (length - 1);
    for (int i = 1; i < length; i++)
        changes[i] = (changes[i] - mean) / sqrt(fmax(variance, 1));
    return (Profile){changes, length};
}

// Tiles that touch make seams of great change, and those with clear borders make seams of none.
// Every seam adds weight, so neither half nor twice the true size does as well as that.
static double weigh(const Profile profiles[2], Cuts cuts) {
    double sum = 0;
    int seams = 0;
    for (int axis = 0; axis < 2; axis++) {
        const Profile *profile = &profiles[axis];
        int step = cuts.tile.raw[axis] + cuts.spacing;
        int used = profile->length - 2 * cuts.margin + cuts.spacing;
        if (used < step || (used % step && used % step != cuts.spacing)) return 0;
        for (int i = 1; i < used / step; i++, seams++) {
            const double *start = &profile->changes[cuts.margin + i * step];
            sum += (start[0] + start[-cuts.spacing]) / 2;
        }
    }
    return seams ? fabs(sum) / sqrt(seams) * (cuts.spacing ? GAPS_DOUBT : 1) : 0;
}

Cuts cuts_guess(const Image *picture, ivec2s usual) {
    const Profile profiles[] = {profile_of(picture, false), profile_of(picture, true)};
    Cuts best = {usual};
    double most = fmax(weigh(profiles, best), CONVINCING);
    for (int width = SMALLEST_TILE; width <= LARGEST_TILE; width++) {
        const int heights[] = {width, int_max(width * usual.y / usual.x, 1)};
        for (int i = 0; i < COUNT(heights); i++)
            for (int spacing = 0; spacing <= WIDEST_GAP; spacing++)
                for (int margin = 0; margin <= spacing; margin++) {
                    Cuts cuts = {iv2(width, heights[i]), margin, spacing};
                    double weight = weigh(profiles, cuts);
                    if (weight > most) best = cuts;
                    most = fmax(most, weight);
                }
    }
    free(profiles[0].changes);
    free(profiles[1].changes);
    return best;
}
