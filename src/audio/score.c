#include "audio/score.h"

// Reads what follows a note's letter.
static ScoreMark read_pitch(const char **text, int letter, int *semitones) {
    static const char above_c[] = {9, 11, 0, 2, 4, 5, 7};
    int accidental = (**text == '#') - (**text == 'b');
    if (accidental) ++*text;
    if (**text < '1' || **text > '8') return SCORE_UNREADABLE;
    int octave = *(*text)++ - '0';
    *semitones = 12 * octave + above_c[letter - 'A'] + accidental;
    return SCORE_NOTE;
}

static ScoreMark mark_of(int character) {
    switch (character) {
    case 'K': return SCORE_KICK;
    case 'S': return SCORE_SNARE;
    case 'H': return SCORE_HAT;
    case '-': return SCORE_HOLD;
    case '.': return SCORE_REST;
    case '|': return SCORE_BAR_LINE;
    default: return SCORE_UNREADABLE;
    }
}

ScoreSymbol score_read(const char **text) {
    while (*text && **text == ' ')
        ++*text;
    if (!*text || !**text) return (ScoreSymbol){SCORE_END};
    int letter = (unsigned char)*(*text)++;
    ScoreSymbol symbol = {.soft = letter >= 'a' && letter <= 'z'};
    if (symbol.soft) letter += 'A' - 'a';
    bool pitched = letter >= 'A' && letter <= 'G';
    symbol.mark = pitched ? read_pitch(text, letter, &symbol.semitones) : mark_of(letter);
    return symbol;
}

ScoreSymbol score_read_step(const char **text) {
    ScoreSymbol symbol = score_read(text);
    while (symbol.mark == SCORE_BAR_LINE)
        symbol = score_read(text);
    return symbol;
}

int score_steps(const char *score) {
    int steps = 0;
    while (score_read_step(&score).mark != SCORE_END)
        steps++;
    return steps;
}
