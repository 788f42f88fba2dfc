/* A command of knights-tour-cli. Each lives in a file of its own and has a row in main.c. */
#pragma once

#include "cli/arguments.h"

typedef enum {
    KT_EXIT_OK,
    KT_EXIT_NO_TOUR,
    KT_EXIT_ERROR,
    KT_EXIT_GAVE_UP,
} KtExit;

typedef struct {
    const char *name;
    const char *operands; /* As the usage line shows them; NULL where it takes none. */
    const char *summary;  /* Not yet translated. */
    const char *examples;
    const KtOption *options;      /* Made with KT_OPTIONS(), in the order of --help. */
    KtFormatTraits format_traits; /* What a format needs for --help to offer it. */
    /* Sets @error only with KT_EXIT_ERROR, and not for what it has already reported. */
    KtExit (*run)(const KtArguments *arguments, GError **error);
} KtCommand;

extern const KtCommand kt_solve_command;
extern const KtCommand kt_design_command;
extern const KtCommand kt_judge_command;
extern const KtCommand kt_survey_command;
extern const KtCommand kt_count_command;
extern const KtCommand kt_check_command;
extern const KtCommand kt_convert_command;
extern const KtCommand kt_puzzle_command;
