#include "host/arguments.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/string.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *program_name = "baldosa";

const char *flag_value(const Flag *flags, int letter) {
    const char *value = nullptr;
    for (; flags->letter; flags++)
        if (flags->letter == letter) value = flags->value ? flags->value : "";
    return value;
}

bool flag_number(const Flag *flags, int letter, const char *name, int least, int64_t *number,
                 Error *error) {
    const char *text = flag_value(flags, letter);
    return !text || string_to_number(text, least, INT32_MAX, number) ||
           error_set(error, ERROR_CALL, "%s must be a whole number from %d to %d, not \"%s\"", name,
                     least, INT32_MAX, text);
}

bool flag_png(const Flag *flags, int letter, const char **path, Error *error) {
    *path = flag_value(flags, letter);
    return !*path || !path_has_extension(*path, "jpg jpeg gif bmp webp svg") ||
           error_set(error, ERROR_CALL, "%s would hold a PNG; end its name in .png", *path);
}

static const char *short_options(const CommandSpec *command) {
    for (const struct option *option = command->options; option->name; option++)
        if (option->val == 'o') return "-:ho:";
    return "-:h";
}

// `letter` is what getopt_long has just made of it.
static bool check_argument(int letter, const char *argument, Error *error) {
    bool is_empty = optarg && !*optarg; // as a shell's unset variable is
    if (letter == '?' && optopt && argument[1] == '-')
        return error_set(error, ERROR_CALL, "%.*s takes no value", (int)strcspn(argument, "="),
                         argument);
    if (letter == '?') return error_set(error, ERROR_CALL, "there is no option %s", argument);
    if (letter == OPERAND) return !is_empty || error_set(error, ERROR_CALL, "an argument is empty");
    return (letter != ':' && !is_empty) ||
           error_set(error, ERROR_CALL, "%s needs a value", argument);
}

// Both lists have room for one an argument.
static bool collect(const CommandSpec *command, int count, char **arguments, Flag *flags,
                    const char **operands, Error *error) {
    for (int at = 1, letter = 0; (letter = getopt_long(count, arguments, short_options(command),
                                                       command->options, nullptr)) >= 0;
         at = optind) {
        if (!check_argument(letter, arguments[at], error)) return false;
        if (letter == OPERAND) *operands++ = optarg;
        else *flags++ = (Flag){letter, optarg};
    }
    while (optind < count)
        *operands++ = arguments[optind++];
    return true;
}

static bool check_operands(const CommandSpec *command, const char **operands, Error *error) {
    int i = 0;
    for (; command->operands[i]; i++)
        if (!operands[i]) return error_set(error, ERROR_CALL, "name the %s", command->operands[i]);
    return !operands[i] || command->takes_more ||
           error_set(error, ERROR_CALL, "\"%s\" is extra", operands[i]);
}

bool command_run(const CommandSpec *command, int count, char **arguments, Error *error) {
    Flag *flags = memory_new((size_t)count, sizeof *flags);
    const char **operands = memory_new((size_t)count, sizeof *operands);
    bool done = collect(command, count, arguments, flags, operands, error);
    if (done && flag_value(flags, 'h')) {
        printf("Usage: %s ", program_name);
        command->print_help();
    } else
        done = done && check_operands(command, operands, error) &&
               command->run(flags, operands, error);
    free(flags);
    free(operands);
    return done;
}

// A message may quote a file, whose control characters must not reach the terminal.
void command_complain(const Error *error) {
    fflush(stdout);
    fprintf(stderr, "%s: ", program_name);
    for (const char *at = error->message; *at; at++)
        if (*at == '\n') fprintf(stderr, "\n%s: ", program_name);
        else fputc((unsigned char)*at < ' ' ? '?' : *at, stderr);
    fputc('\n', stderr);
}
